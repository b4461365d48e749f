package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/**
 * So much of each resource, in the scheduler's units: millicores of CPU, and whole units of everything else. No amount
 * is negative, and arithmetic stops at the end of {@code long}.
 *
 * @param pods the slots that a node has for pods
 * @param others holds no zero, so that equal amounts are equal records
 */
public record Amounts(long cpu, long memory, long pods, Map<String, Long> others) {

    public static final String CPU = "cpu";
    public static final String MEMORY = "memory";
    public static final String EPHEMERAL_STORAGE = "ephemeral-storage";
    public static final String PODS = "pods";
    public static final Amounts NONE = new Amounts(0, 0, 0, Map.of());

    /** Reads a map such as {@code resources.requests}; what is not a quantity counts as nothing. */
    public static Amounts of(Field resourceList) {
        Amounts amounts = NONE;
        for (Map.Entry<String, Field> entry : resourceList.entries().entrySet()) {
            Quantity quantity = entry.getValue().quantity().orElse(Quantity.ZERO);
            amounts = amounts.with(entry.getKey(), measure(entry.getKey(), quantity));
        }
        return amounts;
    }

    public static long measure(String resource, Quantity quantity) {
        return Math.max(0, resource.equals(CPU) ? quantity.millis() : quantity.units());
    }

    public long get(String resource) {
        return switch (resource) {
            case CPU -> cpu;
            case MEMORY -> memory;
            case PODS -> pods;
            default -> others.getOrDefault(resource, 0L);
        };
    }

    /** CPU, memory, and then by name whatever else there is. */
    public List<String> resources() {
        List<String> resources = new ArrayList<>(others.keySet());
        if (pods > 0) {
            resources.add(PODS);
        }
        Collections.sort(resources);
        resources.addAll(0, List.of(CPU, MEMORY));
        return resources;
    }

    public Amounts with(String resource, long amount) {
        return switch (resource) {
            case CPU -> new Amounts(amount, memory, pods, others);
            case MEMORY -> new Amounts(cpu, amount, pods, others);
            case PODS -> new Amounts(cpu, memory, amount, others);
            default -> {
                Map<String, Long> changed = new HashMap<>(others);
                changed.put(resource.intern(), amount);
                yield new Amounts(cpu, memory, pods, withoutZeros(changed));
            }
        };
    }

    /** Whether there is at least as much of everything as in {@code other}. */
    public boolean covers(Amounts other) {
        for (Map.Entry<String, Long> entry : other.others.entrySet()) {
            if (get(entry.getKey()) < entry.getValue()) {
                return false;
            }
        }
        return cpu >= other.cpu && memory >= other.memory && pods >= other.pods;
    }

    public Amounts plus(Amounts other) {
        return combine(other, Amounts::add);
    }

    public Amounts minus(Amounts other) {
        return combine(other, (left, right) -> Math.max(0, left - right));
    }

    public Amounts max(Amounts other) {
        return combine(other, Math::max);
    }

    public Amounts times(long factor) {
        return combine(this, (amount, same) -> multiply(amount, factor));
    }

    private Amounts combine(Amounts other, LongBinaryOperator operator) {
        Map<String, Long> combined = others;
        if (!other.others.isEmpty()) {
            combined = new HashMap<>(others);
            for (Map.Entry<String, Long> entry : other.others.entrySet()) {
                combined.put(entry.getKey(), operator.applyAsLong(get(entry.getKey()), entry.getValue()));
            }
            combined = withoutZeros(combined);
        }
        return new Amounts(
                operator.applyAsLong(cpu, other.cpu),
                operator.applyAsLong(memory, other.memory),
                operator.applyAsLong(pods, other.pods),
                combined);
    }

    private static Map<String, Long> withoutZeros(Map<String, Long> amounts) {
        amounts.values().removeIf(amount -> amount == 0);
        return Map.copyOf(amounts);
    }

    /** Adds two amounts, stopping at the end of {@code long}. */
    public static long add(long left, long right) {
        return left > Long.MAX_VALUE - right ? Long.MAX_VALUE : left + right;
    }

    /** Multiplies two amounts, stopping at the end of {@code long}. */
    public static long multiply(long left, long right) {
        return right != 0 && left > Long.MAX_VALUE / right ? Long.MAX_VALUE : left * right;
    }
}
