package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Topology;
import java.util.Set;

/** How many pods of interest each domain holds: bound pods to begin with, and then those that a search places. */
final class Tally {

    private static final int STALE = -1;

    private final Topology topology;
    private final Set<String> components;
    private final int[] counts;
    private int total;
    private int least = STALE;

    /** @param components those whose new pods count */
    Tally(Topology topology, Set<String> components) {
        this.topology = topology;
        this.components = components;
        this.counts = new int[topology.domains()];
    }

    Topology topology() {
        return topology;
    }

    Set<String> components() {
        return components;
    }

    boolean countsOthersThan(String component) {
        return components.size() > (components.contains(component) ? 1 : 0);
    }

    boolean covers(int node) {
        return topology.covers(node);
    }

    void add(int node, int pods) {
        if (covers(node)) {
            counts[topology.domainOf(node)] += pods;
            total += pods;
            least = STALE;
        }
    }

    int in(int domain) {
        return counts[domain];
    }

    /** The count in the node's domain; none for a node outside all. */
    int around(int node) {
        return covers(node) ? counts[topology.domainOf(node)] : 0;
    }

    int total() {
        return total;
    }

    /** The count in the emptiest domain. */
    int least() {
        if (least == STALE) {
            least = Integer.MAX_VALUE;
            for (int domain = 0; domain < counts.length && least > 0; domain++) {
                least = Math.min(least, counts[domain]);
            }
        }
        return least;
    }

    /** Equal for two nodes that this tally cannot tell apart: in one domain, or each alone in one with equal counts. */
    long signature(int node) {
        int domain = topology.domainOf(node);
        return domain != Topology.OUTSIDE && topology.isSingleNode(domain)
                ? Topology.OUTSIDE - 1L - counts[domain]
                : domain;
    }
}
