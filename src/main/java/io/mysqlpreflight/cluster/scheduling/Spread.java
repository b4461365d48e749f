package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Topology;
import io.mysqlpreflight.manifest.Field;
import java.util.BitSet;
import java.util.function.IntToLongFunction;

/** Keeps a pod out of a domain that would then lead the emptiest one by more than {@code maxSkew}. */
final class Spread extends Constraint {

    private final int maxSkew;
    private final int minDomains;

    Spread(String component, Tally tally, Field constraint) {
        super(component, tally, constraint);
        this.maxSkew = Math.max(1, constraint.get("maxSkew").intOr(1));
        this.minDomains = constraint.get("minDomains").intOr(1);
    }

    @Override
    public String name() {
        return "topology spread";
    }

    @Override
    public String demand() {
        Topology topology = tally.topology();
        if (topology.domains() == 0) {
            return "topology spread needs nodes with the label " + topology.key();
        }
        String domains = hasTooFewDomains() ? " and minDomains is " + minDomains : "";
        return "topology spread allows a skew of " + maxSkew + " over " + topology.domains() + " values of "
                + topology.key() + domains;
    }

    @Override
    boolean allows(int node) {
        if (!tally.covers(node)) {
            return false;
        }
        int least = hasTooFewDomains() ? 0 : tally.least();
        return tally.around(node) + (countsItself() ? 1 : 0) - least <= maxSkew;
    }

    @Override
    boolean mayEverAllow(int node) {
        return tally.covers(node);
    }

    @Override
    boolean isHelpedByOthers() {
        return involvesOthers();
    }

    /** No domain can lead by more than the skew the one that fills up first. */
    @Override
    long atMost(BitSet nodes, IntToLongFunction room) {
        if (involvesOthers() || !countsItself()) {
            return Long.MAX_VALUE;
        }
        long[] inDomain = new long[tally.topology().domains()];
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            if (tally.covers(node)) {
                inDomain[tally.topology().domainOf(node)] += room.applyAsLong(node);
            }
        }
        long least = hasTooFewDomains() ? 0 : Long.MAX_VALUE;
        for (int domain = 0; domain < inDomain.length; domain++) {
            least = Math.min(least, tally.in(domain) + inDomain[domain]);
        }
        long pods = 0;
        for (int domain = 0; domain < inDomain.length; domain++) {
            pods += Math.min(inDomain[domain], Math.max(0, least + maxSkew - tally.in(domain)));
        }
        return pods;
    }

    private boolean hasTooFewDomains() {
        return tally.topology().domains() < minDomains;
    }
}
