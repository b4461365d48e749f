package io.mysqlpreflight.cluster.scheduling;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A group during one search: where its pods could go at best, and where they are so far. */
final class Batch {

    private record Prospects(BitSet candidates, long atMost) {}

    private final Group group;
    private final Room room;
    private final long[] request;
    private final Constraint[] constraints;
    private final List<Tally> countedIn = new ArrayList<>();
    private final Map<Integer, Integer> placed = new HashMap<>();
    private @Nullable Prospects prospects;
    private int waiting;

    Batch(Group group, Room room, List<Tally> tallies) {
        this.group = group;
        this.room = room;
        this.request = room.vector(group.request());
        this.constraints = group.constraints().toArray(new Constraint[0]);
        for (Tally tally : tallies) {
            if (tally.components().contains(group.component())) {
                countedIn.add(tally);
            }
        }
        this.waiting = group.count();
    }

    /** Looks at every node, which a group that fits at the first try never needs. Nothing may be placed yet. */
    private Prospects prospects() {
        if (prospects == null) {
            IntToLongFunction roomOn = node -> room.timesItHolds(node, request, group.count());
            BitSet candidates = new BitSet();
            long atMost = 0;
            for (int node = nextWithRoom(0); node >= 0; node = nextWithRoom(node + 1)) {
                if (mayEverUse(node)) {
                    candidates.set(node);
                    atMost += roomOn.applyAsLong(node);
                }
            }
            for (Constraint constraint : constraints) {
                atMost = Math.min(atMost, constraint.atMost(candidates, roomOn));
            }
            prospects = new Prospects(candidates, atMost);
        }
        return prospects;
    }

    private int nextWithRoom(int start) {
        return room.next(group.eligible(), request, start);
    }

    private boolean mayEverUse(int node) {
        for (Constraint constraint : constraints) {
            if (!constraint.mayEverAllow(node)) {
                return false;
            }
        }
        return true;
    }

    Group group() {
        return group;
    }

    long request(int resource) {
        return request[resource];
    }

    /** An upper bound on the pods that can be placed, were the group alone. */
    long atMost() {
        return prospects().atMost();
    }

    /** How many more pods than needed might fit, were the group alone. If negative, the group cannot fit. */
    long slack() {
        return atMost() - group.count();
    }

    boolean isCandidate(int node) {
        return prospects().candidates().get(node);
    }

    boolean isWaiting() {
        return waiting > 0;
    }

    int placedOn(int node) {
        return placed.getOrDefault(node, 0);
    }

    /** Whether the scheduler's filters pass the node for the next pod. */
    boolean fits(int node) {
        return room.holds(node, request) && group.eligible().get(node) && isAllowed(node);
    }

    /** The first node, from {@code start} on, that {@link #fits}; negative if none does. */
    int nextFitting(int start) {
        int node = nextWithRoom(start);
        while (node >= 0 && !isAllowed(node)) {
            node = nextWithRoom(node + 1);
        }
        return node;
    }

    private boolean isAllowed(int node) {
        for (Constraint constraint : constraints) {
            if (!constraint.allows(node)) {
                return false;
            }
        }
        return true;
    }

    /** Places pods, or takes them back for a negative number. */
    void place(int node, int pods) {
        room.take(node, request, pods);
        countedIn.forEach(tally -> tally.add(node, pods));
        placed.merge(node, pods, Integer::sum);
        waiting -= pods;
    }

    void takeAllBack() {
        for (int node : List.copyOf(placed.keySet())) {
            place(node, -placedOn(node));
        }
    }
}
