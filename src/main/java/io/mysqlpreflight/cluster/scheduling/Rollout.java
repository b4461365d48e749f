package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.BoundPod;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Workload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which pods a create or an update sends to the scheduler, and which bound pods give up their room for them. */
public final class Rollout {

    private static final List<String> PLACEMENT =
            List.of("nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "runtimeClassName");
    private static final Pattern ORDINAL = Pattern.compile("\\d{1,9}");
    private static final Pattern REVISION_AND_SUFFIX = Pattern.compile("[a-z0-9]{5,10}-[a-z0-9]{5}");

    private final Footprint footprint;
    private final Optional<Footprint> previous;
    private final Fleet fleet;
    private final Map<PodFootprint, Integer> newPods = new LinkedHashMap<>();
    private final List<BoundPod> released = new ArrayList<>();

    /** @param previous the database before an update; a paused one has no pods to keep */
    public Rollout(Footprint footprint, Optional<Footprint> previous, Fleet fleet) {
        this.footprint = footprint;
        this.previous = previous.filter(before -> !before.database().paused().isTrue());
        this.fleet = fleet;
        List<PodFootprint> steady = new ArrayList<>(footprint.pods());
        steady.removeIf(pod -> !pod.workload().runsAllTheTime());
        if (steady.stream().anyMatch(this::asksForMore)) {
            steady.forEach(this::plan);
            previous.ifPresent(this::releaseRemoved);
        }
    }

    private void releaseRemoved(Footprint before) {
        for (PodFootprint pod : before.pods()) {
            if (footprint.pod(pod.component()).isEmpty()) {
                released.addAll(boundPodsOf(pod.workload()));
            }
        }
    }

    /** Whether the workload is new, grows, or changes in a way that matters to the scheduler. */
    public boolean asksForMore(PodFootprint pod) {
        return unchanged(pod)
                .filter(before -> before.size() >= pod.workload().size())
                .isEmpty();
    }

    /** The workload as it was, if its pods can stay where they are. */
    private Optional<Workload> unchanged(PodFootprint pod) {
        return previous.flatMap(before -> before.pod(pod.component()))
                .filter(before -> before.requests().equals(pod.requests()))
                .filter(before -> PLACEMENT.stream()
                        .allMatch(key -> Json.same(
                                before.spec().get(key).json(),
                                pod.spec().get(key).json())))
                .map(PodFootprint::workload);
    }

    private void plan(PodFootprint pod) {
        Workload workload = pod.workload();
        List<BoundPod> bound = boundPodsOf(workload);
        Optional<Workload> before = unchanged(pod);
        if (before.isEmpty() || !fleet.hasPods()) {
            released.addAll(bound);
            send(pod, workload.size());
        } else if (workload.size() > before.get().size()) {
            send(pod, workload.size() - bound.size());
        } else if (workload.size() < before.get().size()) {
            bound.stream().filter(running -> mayBeSurplus(running, workload)).forEach(released::add);
        }
    }

    private void send(PodFootprint pod, int count) {
        if (count > 0) {
            newPods.put(pod, count);
        }
    }

    /** A StatefulSet gives up its last pods, and a Deployment any. */
    private static boolean mayBeSurplus(BoundPod pod, Workload workload) {
        return workload.controller() != Workload.Controller.STATEFUL_SET
                || Integer.parseInt(pod.name().substring(workload.name().text().length() + 1)) >= workload.size();
    }

    private List<BoundPod> boundPodsOf(Workload workload) {
        String prefix = workload.name().text() + "-";
        Pattern rest = workload.controller() == Workload.Controller.STATEFUL_SET ? ORDINAL : REVISION_AND_SUFFIX;
        List<BoundPod> bound = new ArrayList<>();
        for (BoundPod pod : fleet.podsIn(namespace())) {
            if (pod.name().startsWith(prefix)
                    && rest.matcher(pod.name().substring(prefix.length())).matches()) {
                bound.add(pod);
            }
        }
        return bound;
    }

    /** How many pods there are to place, of each workload that has any. */
    Map<PodFootprint, Integer> newPods() {
        return newPods;
    }

    Site site(Priorities priorities) {
        int evictsBelow = Integer.MIN_VALUE;
        for (PodFootprint pod : newPods.keySet()) {
            evictsBelow = Math.max(evictsBelow, priorities.evictsBelow(pod));
        }
        return new Site(fleet, namespace(), released, evictsBelow);
    }

    private String namespace() {
        return footprint.database().namespace();
    }

    public boolean isEmpty() {
        return newPods.isEmpty();
    }
}
