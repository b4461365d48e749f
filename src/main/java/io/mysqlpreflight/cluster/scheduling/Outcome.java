package io.mysqlpreflight.cluster.scheduling;

import java.util.List;

/**
 * What a search found.
 *
 * @param arrangement one way to bind every pod, if they fit
 */
public record Outcome(Verdict verdict, List<Binding> arrangement) {

    static final Outcome CANNOT_FIT = new Outcome(Verdict.CANNOT_FIT, List.of());
    static final Outcome UNDECIDED = new Outcome(Verdict.UNDECIDED, List.of());

    public enum Verdict {
        /** Some order and choice of nodes binds every pod. */
        FITS,
        /** No order and no choice of nodes does. */
        CANNOT_FIT,
        /** The search reached its limit first. */
        UNDECIDED
    }

    /** One pod of a component on a node, which goes by its number in {@link Placement#layout()}. */
    public record Binding(String component, int node) {}

    public boolean fits() {
        return verdict == Verdict.FITS;
    }

    public boolean cannotFit() {
        return verdict == Verdict.CANNOT_FIT;
    }
}
