package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Places pods as the default scheduler does: one at a time, each on the node that scores best, never taking one back.
 * That can strand a pod although an arrangement exists. It is a forecast, since ties fall at random and the controllers
 * race; here they take turns.
 */
final class Rehearsal {

    /** With this many usable nodes for each pod, a rehearsal is not worth its cost. */
    private static final int AMPLE = 4;

    private final Amounts[] free;
    private final List<Batch> batches = new ArrayList<>();
    private final List<Scoring> scorings = new ArrayList<>();

    Rehearsal(List<Group> groups, Site site, Room room) {
        this.free = new Amounts[room.nodes()];
        Arrays.setAll(free, site::free);
        List<Tally> tallies = new ArrayList<>();
        for (Group group : groups) {
            Scoring scoring = new Scoring(group.pod(), site.layout());
            scorings.add(scoring);
            tallies.addAll(scoring.tallies());
            group.constraints().forEach(constraint -> tallies.add(constraint.tally));
        }
        groups.forEach(group -> batches.add(new Batch(group, room, tallies)));
    }

    /** Pods that only keep off each other's nodes cannot be stranded while there is a node with room for each. */
    static boolean isNeeded(List<Group> groups, Room room) {
        long pods = 0;
        boolean simple = true;
        for (Group group : groups) {
            pods += group.count();
            for (Constraint constraint : group.constraints()) {
                simple &= onlySeparatesNewPods(constraint);
            }
        }
        long enough = simple ? pods : AMPLE * pods;
        for (Group group : groups) {
            if (room.nodesFor(group, enough).cardinality() < enough) {
                return true;
            }
        }
        return false;
    }

    private static boolean onlySeparatesNewPods(Constraint constraint) {
        Topology topology = constraint.tally.topology();
        return constraint instanceof AntiAffinity && constraint.tally.total() == 0 && !topology.hasSharedDomain();
    }

    /** The first group that is left with a pod. The room and the tallies end as they began. */
    Optional<Group> stranded() {
        boolean anyPlaced = true;
        while (anyPlaced) {
            anyPlaced = false;
            for (int i = 0; i < batches.size(); i++) {
                anyPlaced |= batches.get(i).isWaiting() && placeNext(batches.get(i), scorings.get(i));
            }
        }
        Optional<Group> stranded =
                batches.stream().filter(Batch::isWaiting).map(Batch::group).findFirst();
        batches.forEach(Batch::takeAllBack);
        return stranded;
    }

    private boolean placeNext(Batch batch, Scoring scoring) {
        int[] feasible = new int[free.length];
        int found = 0;
        for (int node = batch.nextFitting(0); node >= 0; node = batch.nextFitting(node + 1)) {
            feasible[found++] = node;
        }
        if (found == 0) {
            return false;
        }
        int best = scoring.best(Arrays.copyOf(feasible, found), free);
        batch.place(best, 1);
        free[best] = free[best].minus(scoring.request());
        return true;
    }
}
