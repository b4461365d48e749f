package io.mysqlpreflight.cluster.fleet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * The nodes of a fleet, numbered in the order of their names, and what follows from them alone. Pods change all the time
 * and nodes seldom, so one layout serves many reviews, on any thread.
 */
public final class Layout {

    /** The keys come from manifests, so their number needs a bound. */
    private static final int TOPOLOGIES_KEPT = 32;

    private final Node[] nodes;
    private final String[] names;
    private final BitSet tainted = new BitSet();
    private final Map<String, Topology> topologies = new ConcurrentHashMap<>();

    Layout(List<Host> hosts) {
        this.nodes = new Node[hosts.size()];
        this.names = new String[hosts.size()];
        for (int number = 0; number < nodes.length; number++) {
            nodes[number] = hosts.get(number).node();
            names[number] = nodes[number].name();
            tainted.set(number, !nodes[number].taints().isEmpty());
        }
    }

    /** The fleet keeps a node's instance until the node changes. */
    @SuppressWarnings("ReferenceEquality")
    boolean isOf(List<Host> hosts) {
        if (hosts.size() != nodes.length) {
            return false;
        }
        for (int number = 0; number < nodes.length; number++) {
            if (hosts.get(number).node() != nodes[number]) {
                return false;
            }
        }
        return true;
    }

    public int size() {
        return nodes.length;
    }

    public Node node(int number) {
        return nodes[number];
    }

    /** Negative if there is no such node. */
    public int numberOf(String name) {
        return Arrays.binarySearch(names, name);
    }

    /** A new set of every node. */
    public BitSet all() {
        BitSet all = new BitSet(nodes.length);
        all.set(0, nodes.length);
        return all;
    }

    /** A new set of the nodes that have a taint. */
    public BitSet tainted() {
        return tainted.get(0, nodes.length);
    }

    /** A new set of the nodes whose labels meet the requirement. */
    public BitSet meeting(Requirement requirement) {
        return topology(requirement.key()).meeting(requirement);
    }

    /** Takes the nodes that fail the test out of the set. */
    public void retain(BitSet numbers, Predicate<Node> test) {
        for (int number = numbers.nextSetBit(0); number >= 0; number = numbers.nextSetBit(number + 1)) {
            if (!test.test(nodes[number])) {
                numbers.clear(number);
            }
        }
    }

    public Topology topology(String key) {
        if (topologies.size() > TOPOLOGIES_KEPT) {
            topologies.clear();
        }
        return topologies.computeIfAbsent(
                key,
                unseen -> Topology.of(
                        key, nodes.length, number -> nodes[number].labels().get(key)));
    }
}
