package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.manifest.Field;
import java.util.BitSet;
import java.util.function.IntToLongFunction;

/** A rule of the scheduler on where one component's next pod may go, given where other pods are. */
public abstract sealed class Constraint permits AntiAffinity, Affinity, Spread {

    final String component;
    final Tally tally;
    private final Field field;

    Constraint(String component, Tally tally, Field field) {
        this.component = component;
        this.tally = tally;
        this.field = field;
    }

    /** The setting that imposes it. */
    public final Field field() {
        return field;
    }

    /** Whether new pods of other components bear on it. */
    public final boolean involvesOthers() {
        return tally.countsOthersThan(component);
    }

    /** What it is called: "anti-affinity". */
    public abstract String name();

    /** What it demands, as a clause. */
    public abstract String demand();

    abstract boolean allows(int node);

    /** False if no placing of further pods can make it allow the node. */
    abstract boolean mayEverAllow(int node);

    /** Whether placing another component's pods first can open a node. */
    abstract boolean isHelpedByOthers();

    /** An upper bound on the component's pods that can be placed, given the nodes that have room and for how many. */
    long atMost(BitSet nodes, IntToLongFunction room) {
        return Long.MAX_VALUE;
    }

    final boolean countsItself() {
        return tally.components().contains(component);
    }
}
