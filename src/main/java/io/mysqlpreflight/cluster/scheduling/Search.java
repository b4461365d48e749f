package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Amounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides whether groups of pods can all be bound. Counting settles most shortages at any size. The rest is a
 * depth-first search that places one pod at a time through the scheduler's filters, and so covers every choice that
 * the scheduler could make.
 */
final class Search {

    private static final int MAX_PODS = 300;

    private final Room room;
    private final List<Tally> tallies = new ArrayList<>();
    private final List<Batch> batches = new ArrayList<>();
    private final Set<String> interdependent = new HashSet<>();
    private final List<Outcome.Binding> placed = new ArrayList<>();
    private final Set<List<Long>> deadEnds = new HashSet<>();
    private final List<Long> moves = new ArrayList<>();
    private List<List<Integer>> classes = List.of();
    private long stepsLeft;

    Search(List<Group> groups, Room room, long steps) {
        this.room = room;
        this.stepsLeft = steps;
        for (Group group : groups) {
            for (Constraint constraint : group.constraints()) {
                tallies.add(constraint.tally);
                if (constraint.isHelpedByOthers()) {
                    interdependent.add(constraint.component);
                    interdependent.addAll(constraint.tally.components());
                }
            }
        }
        for (Group group : groups) {
            batches.add(new Batch(group, room, tallies));
        }
    }

    long stepsLeft() {
        return stepsLeft;
    }

    /** Leaves the room and the tallies as it found them. */
    Outcome run() {
        long pods = 0;
        for (Batch batch : batches) {
            pods += batch.group().count();
        }
        if (pods <= MAX_PODS && fitsAtFirstTry()) {
            return new Outcome(Outcome.Verdict.FITS, placed);
        }
        if (batches.stream().anyMatch(batch -> batch.slack() < 0) || exceedsTotalRoom()) {
            return Outcome.CANNOT_FIT;
        }
        if (pods > MAX_PODS) {
            return Outcome.UNDECIDED;
        }
        batches.sort(Comparator.comparingLong(Batch::slack));
        if (fitsAtFirstTry() || fitsSomehow((int) pods)) {
            return new Outcome(Outcome.Verdict.FITS, placed);
        }
        return stepsLeft > 0 ? Outcome.CANNOT_FIT : Outcome.UNDECIDED;
    }

    /** Where there is room, the first nodes that will do are enough, and the rest need not be sorted into classes. */
    private boolean fitsAtFirstTry() {
        boolean fits = true;
        for (Batch batch : batches) {
            fits = fits && placeOnFirstNodes(batch);
        }
        batches.forEach(Batch::takeAllBack);
        if (!fits) {
            placed.clear();
        }
        return fits;
    }

    private boolean placeOnFirstNodes(Batch batch) {
        int node = 0;
        while (batch.isWaiting()) {
            node = batch.nextFitting(node);
            if (node < 0) {
                return false;
            }
            batch.place(node, 1);
            placed.add(new Outcome.Binding(batch.group().component(), node));
        }
        return true;
    }

    private boolean fitsSomehow(int pods) {
        classes = new NodeClasses(batches, room, tallies).upTo(pods);
        return placeRest();
    }

    private boolean exceedsTotalRoom() {
        for (int resource = 0; resource < room.resources(); resource++) {
            long missing = 0;
            for (Batch batch : batches) {
                missing = Amounts.add(
                        missing,
                        Amounts.multiply(batch.request(resource), batch.group().count()));
            }
            for (int node = 0; node < room.nodes() && missing > 0; node++) {
                missing -= room.free(resource, node);
            }
            if (missing > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean placeRest() {
        List<Batch> next = nextBatches();
        if (next.isEmpty()) {
            return true;
        }
        if (!deadEnds.isEmpty() && deadEnds.contains(state())) {
            return false;
        }
        for (Batch batch : next) {
            for (List<Integer> alike : classes) {
                if (stepsLeft <= 0) {
                    return false;
                }
                if (placeOnOneOf(alike, batch)) {
                    return true;
                }
            }
        }
        deadEnds.add(state());
        return false;
    }

    /** The order of groups matters only where one's pods can open a node for another's; there every order is tried. */
    private List<Batch> nextBatches() {
        List<Batch> next = new ArrayList<>();
        for (Batch batch : batches) {
            if (!batch.isWaiting()) {
                continue;
            }
            if (interdependent.contains(batch.group().component())) {
                next.add(batch);
            } else if (next.isEmpty()) {
                return List.of(batch);
            }
        }
        return next;
    }

    /** Members of a class fill up in order, and of neighbours that hold the same pods only the first is tried. */
    private boolean placeOnOneOf(List<Integer> alike, Batch batch) {
        for (int i = 0; i < alike.size(); i++) {
            int node = alike.get(i);
            stepsLeft--;
            if (batch.fits(node) && (i == 0 || !holdSamePods(node, alike.get(i - 1))) && placeOn(node, batch)) {
                return true;
            }
            if (isEmpty(node)) {
                break;
            }
        }
        return false;
    }

    private boolean placeOn(int node, Batch batch) {
        batch.place(node, 1);
        moves.add((long) node * batches.size() + batches.indexOf(batch));
        boolean restFits = placeRest();
        moves.remove(moves.size() - 1);
        batch.place(node, -1);
        if (restFits) {
            placed.add(new Outcome.Binding(batch.group().component(), node));
        }
        return restFits;
    }

    private boolean holdSamePods(int node, int other) {
        for (Batch batch : batches) {
            if (batch.placedOn(node) != batch.placedOn(other)) {
                return false;
            }
        }
        return true;
    }

    private boolean isEmpty(int node) {
        for (Batch batch : batches) {
            if (batch.placedOn(node) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Which pods are where, whatever the order in which they came. */
    private List<Long> state() {
        stepsLeft -= moves.size();
        List<Long> state = new ArrayList<>(moves);
        state.sort(Comparator.naturalOrder());
        return state;
    }
}
