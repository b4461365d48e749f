package io.mysqlpreflight.rules.capacity;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.scheduling.Group;
import io.mysqlpreflight.cluster.scheduling.NodeFilter;
import io.mysqlpreflight.cluster.scheduling.Placement;
import io.mysqlpreflight.cluster.scheduling.Priorities;
import io.mysqlpreflight.cluster.scheduling.Rollout;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which pods of a rollout cannot be bound, and the most basic reason for each. */
final class Diagnosis {

    enum Cause {
        NO_ELIGIBLE_NODE,
        /** They would not fit even if they requested nothing. */
        TOPOLOGY,
        POD_SIZE,
        ROOM
    }

    /** One group that cannot fit, or several that fit alone and cannot together. */
    record Shortage(Cause cause, Placement placement, List<Group> groups) {

        Group first() {
            return groups.get(0);
        }

        String components() {
            return groups.stream().map(Group::component).collect(Collectors.joining(" and "));
        }
    }

    /** A pod that runs only now and then, and so takes no room for good, with the nodes that it may use. */
    record Job(PodFootprint pod, BitSet eligible) {}

    private final Fleet fleet;
    private final List<Job> jobs = new ArrayList<>();
    private final List<Shortage> shortages = new ArrayList<>();
    private final Optional<Placement> placement;
    private @Nullable Layout layout;

    Diagnosis(Footprint footprint, Fleet fleet, Context context) {
        this.fleet = fleet;
        Rollout rollout =
                new Rollout(footprint, context.before().map(before -> Footprint.of(before, context.cluster())), fleet);
        this.placement = rollout.isEmpty()
                ? Optional.empty()
                : Optional.of(new Placement(rollout, new Priorities(context.cluster())));
        this.layout = placement.map(Placement::layout).orElse(null);
        placement.filter(found -> found.outcome().cannotFit()).ifPresent(this::explain);
        for (PodFootprint pod : footprint.pods()) {
            if (!pod.workload().runsAllTheTime() && rollout.asksForMore(pod)) {
                jobs.add(new Job(pod, new NodeFilter(pod, layout()).admitted()));
            }
        }
    }

    private void explain(Placement placement) {
        for (Group group : placement.groups()) {
            List<Group> alone = List.of(group.independent());
            if (group.eligible().isEmpty() || placement.search(alone).cannotFit()) {
                shortages.add(new Shortage(causeOf(placement, alone), placement, alone));
            }
        }
        if (shortages.isEmpty()) {
            List<Group> rivals = rivals(placement);
            shortages.add(new Shortage(causeOf(placement, rivals), placement, rivals));
        }
    }

    /** Leaves out each group without which the rest still cannot fit. */
    private static List<Group> rivals(Placement placement) {
        List<Group> rivals = placement.groups();
        for (Group group : placement.groups()) {
            List<Group> rest = rivals.stream()
                    .filter(other -> !other.component().equals(group.component()))
                    .map(Group::independent)
                    .toList();
            if (rest.size() > 1 && placement.search(rest).cannotFit()) {
                rivals = rest;
            }
        }
        return rivals;
    }

    private static Cause causeOf(Placement placement, List<Group> groups) {
        Group first = groups.get(0);
        if (first.eligible().isEmpty()) {
            return Cause.NO_ELIGIBLE_NODE;
        }
        if (placement
                .search(groups.stream()
                        .map(group -> group.withRequest(Amounts.NONE))
                        .toList())
                .cannotFit()) {
            return Cause.TOPOLOGY;
        }
        return placement.nodesWithRoom(first).isEmpty() ? Cause.POD_SIZE : Cause.ROOM;
    }

    /** The nodes. An update that changes no pod never asks for them. */
    Layout layout() {
        if (layout == null) {
            layout = fleet.layout();
        }
        return layout;
    }

    /** Those that are new or changed. */
    List<Job> jobs() {
        return jobs;
    }

    /** Empty if no pod goes to the scheduler. */
    Optional<Placement> placement() {
        return placement;
    }

    List<Shortage> shortages(Cause cause) {
        List<Shortage> ofCause = new ArrayList<>(shortages);
        ofCause.removeIf(shortage -> shortage.cause() != cause);
        return ofCause;
    }

    /** The groups that no shortage names; a remedy must leave room for them. */
    List<Group> bystanders(Placement placement) {
        Set<String> named = shortages.stream()
                .flatMap(shortage -> shortage.groups().stream())
                .map(Group::component)
                .collect(Collectors.toSet());
        return placement.groups().stream()
                .filter(group -> !named.contains(group.component()))
                .toList();
    }
}
