package io.mysqlpreflight.cluster.fleet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The domains, such as zones, into which one label divides the nodes. Nodes and domains go by number. */
public final class Topology {

    public static final int OUTSIDE = -1;

    private final String key;
    private final List<String> values;
    private final int[] domainOfNode;
    private final int[] nodesInDomain;
    private final BitSet covered = new BitSet();
    private final boolean hasSharedDomain;

    private Topology(String key, List<String> values, int[] domainOfNode) {
        this.key = key;
        this.values = List.copyOf(values);
        this.domainOfNode = domainOfNode;
        this.nodesInDomain = new int[values.size()];
        for (int node = 0; node < domainOfNode.length; node++) {
            if (domainOfNode[node] != OUTSIDE) {
                nodesInDomain[domainOfNode[node]]++;
                covered.set(node);
            }
        }
        this.hasSharedDomain = covered.cardinality() > values.size();
    }

    /** @param valueOfNode the label's value on each node, or null for none */
    static Topology of(String key, int nodes, IntFunction<@Nullable String> valueOfNode) {
        int[] domainOfNode = new int[nodes];
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (int node = 0; node < nodes; node++) {
            String value = valueOfNode.apply(node);
            domainOfNode[node] = value == null ? OUTSIDE : numbers.computeIfAbsent(value, unseen -> numbers.size());
        }
        return new Topology(key, new ArrayList<>(numbers.keySet()), domainOfNode);
    }

    /** The topology of some of the nodes, without the domains that have none of them. */
    public Topology over(BitSet nodes) {
        return of(
                key, domainOfNode.length, node -> covers(node) && nodes.get(node) ? values.get(domainOf(node)) : null);
    }

    /** A new set of the nodes whose value, or lack of one, the requirement accepts. */
    BitSet meeting(Requirement requirement) {
        boolean acceptsNone = requirement.accepts(null);
        boolean[] accepted = new boolean[domains()];
        for (int domain = 0; domain < accepted.length; domain++) {
            accepted[domain] = requirement.accepts(values.get(domain));
        }
        BitSet nodes = new BitSet(domainOfNode.length);
        for (int node = 0; node < domainOfNode.length; node++) {
            if (covers(node) ? accepted[domainOf(node)] : acceptsNone) {
                nodes.set(node);
            }
        }
        return nodes;
    }

    public String key() {
        return key;
    }

    /** The label's value in each domain. */
    public List<String> values() {
        return values;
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
