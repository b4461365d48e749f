package io.mysqlpreflight.rules.capacity;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.footprint.Arithmetic;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.cluster.scheduling.Group;
import io.mysqlpreflight.cluster.scheduling.NodeFilter;
import io.mysqlpreflight.cluster.scheduling.Placement;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The parts of a sentence that the shortage rules share. */
final class Phrases {

    private static final int OBJECTIONS_NAMED = 3;

    private Phrases() {}

    /** "2500m = 1500m + 2 x 500m logs and logrotate", after the name of each resource. */
    static String needs(PodFootprint pod, List<String> resources) {
        return resources.stream()
                .map(resource -> resource.equals(Amounts.PODS)
                        ? "a pod slot"
                        : resource + " " + Arithmetic.of(pod, resource, units(pod, resource)))
                .collect(Collectors.joining(" and "));
    }

    static Units units(PodFootprint pod, String resource) {
        return Units.of(resource, pod.requests().get(resource));
    }

    /** "; the best has 1811m free", of the given nodes; nothing if there are none or their size is not stated. */
    static String mostFree(String which, Placement placement, BitSet nodes, PodFootprint pod, List<String> resources) {
        int best = -1;
        long most = -1;
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            long free = placement.free(node).get(resources.get(0));
            if (free > most && resources.stream().allMatch(placement.layout().node(node)::states)) {
                best = node;
                most = free;
            }
        }
        if (best < 0) {
            return "";
        }
        Amounts free = placement.free(best);
        return resources.stream()
                .map(resource -> units(pod, resource).show(free.get(resource)))
                .collect(Collectors.joining(" and ", "; " + which + " has ", " free"));
    }

    /** "2 tainted gpu:NoSchedule, 1 cordoned", for those of the nodes that the pod may not use. */
    static String objections(NodeFilter filter, BitSet nodes) {
        return filter.objections(nodes).entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(OBJECTIONS_NAMED)
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", "));
    }

    /** "3 nodes", or "2 eligible nodes (1 cordoned)". */
    static String eligibleNodes(Placement placement, Group group) {
        Layout layout = placement.layout();
        int eligible = group.eligible().cardinality();
        String nodes = eligible == 1 ? "node" : "nodes";
        if (eligible == layout.size()) {
            return eligible + " " + nodes;
        }
        String others = objections(new NodeFilter(group.pod(), layout), layout.all());
        return eligible + " eligible " + nodes + " (others: " + others + ")";
    }
}
