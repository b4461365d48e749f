package io.mysqlpreflight.cluster.fleet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The domains, such as zones, into which one label divides the nodes. Nodes and domains go by number. */
public final class Topology {

    public static final int OUTSIDE = -1;

    private final String key;
    private final int[] domainOfNode;
    private final int[] nodesInDomain;
    private final BitSet covered = new BitSet();
    private final boolean hasSharedDomain;

    private Topology(String key, int[] domainOfNode, int domains) {
        this.key = key;
        this.domainOfNode = domainOfNode;
        this.nodesInDomain = new int[domains];
        for (int node = 0; node < domainOfNode.length; node++) {
            if (domainOfNode[node] != OUTSIDE) {
                nodesInDomain[domainOfNode[node]]++;
                covered.set(node);
            }
        }
        this.hasSharedDomain = covered.cardinality() > domains;
    }

    static Topology of(String key, Node[] nodes) {
        int[] domainOfNode = new int[nodes.length];
        Map<String, Integer> numbers = new HashMap<>();
        for (int node = 0; node < nodes.length; node++) {
            String value = nodes[node].labels().get(key);
            domainOfNode[node] = value == null ? OUTSIDE : numbers.computeIfAbsent(value, unseen -> numbers.size());
        }
        return new Topology(key, domainOfNode, numbers.size());
    }

    /** The topology of some of the nodes, without the domains that have none of them. */
    public Topology over(BitSet nodes) {
        int[] renumbered = new int[domains()];
        Arrays.fill(renumbered, OUTSIDE);
        int kept = 0;
        int[] narrowed = new int[domainOfNode.length];
        for (int node = 0; node < narrowed.length; node++) {
            boolean included = covers(node) && nodes.get(node);
            if (included && renumbered[domainOf(node)] == OUTSIDE) {
                renumbered[domainOf(node)] = kept++;
            }
            narrowed[node] = included ? renumbered[domainOf(node)] : OUTSIDE;
        }
        return new Topology(key, narrowed, kept);
    }

    public String key() {
        return key;
    }

    public int domains() {
        return nodesInDomain.length;
    }

    public int domainOf(int node) {
        return domainOfNode[node];
    }

    public boolean covers(int node) {
        return domainOfNode[node] != OUTSIDE;
    }

    /** A new set of the nodes that are in a domain. */
    public BitSet covered() {
        return covered.get(0, domainOfNode.length);
    }

    /** Whether some domain has several nodes, as a zone does and a host name does not. */
    public boolean hasSharedDomain() {
        return hasSharedDomain;
    }

    public boolean isSingleNode(int domain) {
        return nodesInDomain[domain] == 1;
    }
}
