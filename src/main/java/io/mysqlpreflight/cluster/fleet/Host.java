package io.mysqlpreflight.cluster.fleet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A node with the pods on it at one moment, and their totals, so that a review need not add them up. */
public final class Host {

    private final Node node;
    private final List<BoundPod> pods;
    private final Amounts free;
    private final int lowestPriority;

    /** By the priority of each pod, what would be free if all lower ones were gone. */
    private final NavigableMap<Integer, Amounts> freeByPriority = new TreeMap<>();

    Host(Node node, List<BoundPod> pods) {
        this.node = node;
        this.pods = List.copyOf(pods);
        List<BoundPod> highestFirst = new ArrayList<>(pods);
        highestFirst.sort(Comparator.comparingInt(BoundPod::priority).reversed());
        Amounts left = node.allocatable();
        for (BoundPod pod : highestFirst) {
            left = left.minus(pod.requests());
            freeByPriority.put(pod.priority(), left);
        }
        this.free = left;
        this.lowestPriority = pods.isEmpty() ? Integer.MAX_VALUE : freeByPriority.firstKey();
    }

    public Node node() {
        return node;
    }

    /** Allocatable less what the pods of at least this priority request. */
    public Amounts freeAt(int priority) {
        if (priority <= lowestPriority) {
            return free;
        }
        Map.Entry<Integer, Amounts> staying = freeByPriority.ceilingEntry(priority);
        return staying == null ? node.allocatable() : staying.getValue();
    }

    /** Allocatable less what the other pods request. */
    public Amounts freeWithout(Predicate<BoundPod> leaving) {
        Amounts left = node.allocatable();
        for (BoundPod pod : pods) {
            if (!leaving.test(pod)) {
                left = left.minus(pod.requests());
            }
        }
        return left;
    }
}
