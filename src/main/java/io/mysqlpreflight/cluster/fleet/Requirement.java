package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One condition of a label, node or scope selector. */
public record Requirement(String key, String operator, List<String> values) {

    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d{1,18}");

    public static Requirement of(Field expression) {
        return new Requirement(
                expression.get("key").text(),
                expression.get("operator").text(),
                List.copyOf(expression.get("values").texts()));
    }

    public static Requirement equalTo(String key, String value) {
        return new Requirement(key, "In", List.of(value));
    }

    Requirement interned() {
        return new Requirement(
                key.intern(),
                operator.intern(),
                List.copyOf(values.stream().map(String::intern).toList()));
    }

    boolean isMetBy(Labels labels) {
        return accepts(labels.get(key));
    }

    /** Judges the label's value, or null for none. An operator that Kubernetes would refuse accepts nothing. */
    public boolean accepts(@Nullable String value) {
        return switch (operator) {
            case "In" -> value != null && values.contains(value);
            case "NotIn" -> value == null || !values.contains(value);
            case "Exists" -> value != null;
            case "DoesNotExist" -> value == null;
            case "Gt" -> compare(value) > 0;
            case "Lt" -> compare(value) < 0;
            default -> false;
        };
    }

    private int compare(@Nullable String value) {
        boolean numbers = value != null
                && values.size() == 1
                && INTEGER.matcher(value).matches()
                && INTEGER.matcher(values.get(0)).matches();
        return numbers ? Long.compare(Long.parseLong(value), Long.parseLong(values.get(0))) : 0;
    }

    /** As {@code kubectl --selector} spells it. */
    @Override
    public String toString() {
        String list = String.join(",", values);
        return switch (operator) {
            case "In" -> values.size() == 1 ? key + "=" + list : key + " in (" + list + ")";
            case "NotIn" -> values.size() == 1 ? key + "!=" + list : key + " notin (" + list + ")";
            case "Exists" -> key;
            case "DoesNotExist" -> "!" + key;
            case "Gt" -> key + ">" + list;
            case "Lt" -> key + "<" + list;
            default -> key + " " + operator + " (" + list + ")";
        };
    }
}
