package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The pods of one rollout and the nodes that they could use. It answers whether they fit, and then any number of "what
 * if" questions, all within one allowance of work. It is for one thread.
 */
public final class Placement {

    /** A step looks at one node for one pod. Counting steps, not time, gives the same answer on every machine. */
    private static final long STEPS = 1_000_000;

    private static final long STEPS_PER_SEARCH = 300_000;

    /** Any two groups may bear on each other, so more than this are not placed at all. */
    private static final int MAX_GROUPS = 16;

    private final Site site;

    private final List<Group> groups = new ArrayList<>();
    private final List<String> resources;
    private final Room room;
    private final Outcome outcome;
    private long stepsLeft = STEPS;

    public Placement(Rollout rollout, Priorities priorities) {
        this.site = rollout.site(priorities);

        boolean tooMany = rollout.newPods().size() > MAX_GROUPS;
        Map<PodFootprint, Integer> newPods = tooMany ? Map.of() : rollout.newPods();
        Constraints constraints = new Constraints(site, newPods.keySet());
        Amounts largest = Amounts.NONE;
        for (Map.Entry<PodFootprint, Integer> sent : newPods.entrySet()) {
            PodFootprint pod = sent.getKey();
            BitSet eligible = new NodeFilter(pod, site.layout()).admitted();
            Amounts request = pod.requests().with(Amounts.PODS, 1);
            groups.add(new Group(pod, sent.getValue(), request, eligible, constraints.of(pod.component())));
            largest = largest.max(request);
        }
        this.resources = largest.resources();
        this.room = new Room(site, resources);
        Outcome found = tooMany ? Outcome.UNDECIDED : search(groups);
        this.outcome = found.fits() && constraints.leftOutAList() ? Outcome.UNDECIDED : found;
    }

    /** The nodes, by number. */
    public Layout layout() {
        return site.layout();
    }

    /** What the node has free without the pods that the rollout replaces or may evict. */
    public Amounts free(int node) {
        return site.free(node);
    }

    /** The most that any node has free of one of the {@link #resources()}. */
    public long mostFree(String resource) {
        return room.mostFree(resource);
    }

    public List<Group> groups() {
        return List.copyOf(groups);
    }

    /** Those that some pod requests. */
    public List<String> resources() {
        return resources;
    }

    /** For all the groups together. */
    public Outcome outcome() {
        return outcome;
    }

    /** Where the pods fit, a group of which the scheduler is still likely to leave a pod without a node. */
    public Optional<Group> likelyStranded() {
        boolean inDoubt = outcome.fits() && Rehearsal.isNeeded(groups, room);
        return inDoubt ? new Rehearsal(groups, site, room).stranded() : Optional.empty();
    }

    /** The outcome for some of the groups, or for changed copies of them. */
    public Outcome search(List<Group> some) {
        stepsLeft -= (long) room.nodes() * some.size();
        if (stepsLeft <= 0) {
            return Outcome.UNDECIDED;
        }
        long allowed = Math.min(stepsLeft, STEPS_PER_SEARCH);
        Search search = new Search(some, room, allowed);
        Outcome found = search.run();
        stepsLeft -= allowed - search.stepsLeft();
        return found;
    }

    /** An upper bound, by counting alone, on the pods of the group that can be placed. */
    public int atMost(Group group) {
        return (int) Math.min(group.count(), new Batch(group, room, List.of()).atMost());
    }

    /** The resources of which the node has too little for one pod of the group. */
    public List<String> lacking(Group group, int node) {
        Amounts free = site.free(node);
        return resources.stream()
                .filter(resource -> group.request().get(resource) > free.get(resource))
                .toList();
    }

    /** The eligible nodes that have room for one pod of the group. */
    public BitSet nodesWithRoom(Group group) {
        return room.nodesFor(group);
    }

    /** The constraints that close the node to the group whatever is placed first. */
    public List<Constraint> closing(Group group, int node) {
        return group.constraints().stream()
                .filter(constraint -> !constraint.mayEverAllow(node))
                .toList();
    }
}
