package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What placement needs of a Node.
 *
 * @param taints those that repel pods, including the ones that stand for "cordoned" and "not ready"
 */
public record Node(String name, Labels labels, List<Taint> taints, Amounts allocatable) {

    /** The amount of a resource that every real node has but a hand-written one does not state. */
    private static final long UNSTATED = Long.MAX_VALUE;

    private static final List<String> ALWAYS_REPORTED =
            List.of(Amounts.CPU, Amounts.MEMORY, Amounts.EPHEMERAL_STORAGE, Amounts.PODS);

    static Node of(Manifest node) {
        return new Node(
                node.name().intern(),
                Labels.of(node.metadata().get("labels")).interned(),
                taintsOf(node),
                allocatableOf(node.status()));
    }

    /** False where a hand-written node leaves the amount open. */
    public boolean states(String resource) {
        return allocatable.get(resource) != UNSTATED;
    }

    private static List<Taint> taintsOf(Manifest node) {
        Set<Taint> taints = new LinkedHashSet<>();
        if (node.spec().get("unschedulable").isTrue()) {
            taints.add(Taint.CORDONED);
        }
        for (Field condition : node.status().get("conditions").items()) {
            String status = condition.get("status").text();
            if (condition.get("type").text().equals("Ready") && !status.equalsIgnoreCase("True")) {
                taints.add(status.equals("Unknown") ? Taint.UNREACHABLE : Taint.NOT_READY);
            }
        }
        for (Field taint : node.spec().get("taints").items()) {
            String effect = taint.get("effect").text();
            if (!effect.equals("PreferNoSchedule")) {
                taints.add(new Taint(
                        taint.get("key").text().intern(),
                        taint.get("value").text().intern(),
                        effect.intern()));
            }
        }
        return List.copyOf(taints);
    }

    private static Amounts allocatableOf(Field status) {
        Field stated = status.get("allocatable").or(status.get("capacity"));
        Amounts allocatable = Amounts.of(stated);
        for (String resource : ALWAYS_REPORTED) {
            if (stated.get(resource).isAbsent()) {
                allocatable = allocatable.with(resource, UNSTATED);
            }
        }
        return allocatable;
    }
}
