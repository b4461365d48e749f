package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.manifest.Field;
import java.util.BitSet;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** Keeps a pod out of every domain that holds a counted pod. A node without the topology label is in no domain. */
final class AntiAffinity extends Constraint {

    private final Supplier<String> counted;

    /** @param counted describes the pods that the tally counts */
    AntiAffinity(String component, Tally tally, Field field, Supplier<String> counted) {
        super(component, tally, field);
        this.counted = counted;
    }

    @Override
    public String name() {
        return "anti-affinity";
    }

    @Override
    public String demand() {
        String key = tally.topology().key();
        return countsItself()
                ? "anti-affinity allows one per " + key
                : "anti-affinity rules out each " + key + " with " + counted.get();
    }

    @Override
    boolean allows(int node) {
        return tally.around(node) == 0;
    }

    @Override
    boolean mayEverAllow(int node) {
        return allows(node);
    }

    @Override
    boolean isHelpedByOthers() {
        return false;
    }

    @Override
    long atMost(BitSet nodes, IntToLongFunction room) {
        if (!countsItself()) {
            return Long.MAX_VALUE;
        }
        BitSet domains = new BitSet();
        long outside = 0;
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            if (tally.covers(node)) {
                domains.set(tally.topology().domainOf(node));
            } else {
                outside += room.applyAsLong(node);
            }
        }
        return domains.cardinality() + outside;
    }
}
