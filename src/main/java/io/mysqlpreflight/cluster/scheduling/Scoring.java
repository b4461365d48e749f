package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Labels;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.Selector;
import io.mysqlpreflight.cluster.fleet.Topology;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The default scheduler's weightiest scores, each out of 100: the emptiest node, CPU and memory in balance, and, counted
 * twice, the pods' preferred anti-affinity and spread among themselves.
 */
final class Scoring {

    private record Preference(Tally ownPods, int figure) {}

    private record Range(double least, double most) {

        static Range of(double[] values) {
            double least = values[0];
            double most = values[0];
            for (double value : values) {
                least = value < least ? value : least;
                most = value > most ? value : most;
            }
            return new Range(least, most);
        }
    }

    /** What the scores assume of a container that requests none. */
    private static final Amounts ASSUMED = new Amounts(100, 200L << 20, 0, Map.of());

    /** The skews of the spread that a controller's pods get when they state none. */
    private static final Map<String, Integer> DEFAULT_SPREAD =
            Map.of("kubernetes.io/hostname", 3, "topology.kubernetes.io/zone", 5);

    private final Layout layout;
    private final String component;
    private final Amounts request;
    private final List<Preference> antiAffinityWeights = new ArrayList<>();
    private final List<Preference> spreadSkews = new ArrayList<>();

    Scoring(PodFootprint pod, Layout layout) {
        this.layout = layout;
        this.component = pod.component();
        this.request =
                pod.requests().plus(new Amounts(assumed(pod, Amounts.CPU), assumed(pod, Amounts.MEMORY), 0, Map.of()));
        Labels labels = Labels.of(pod.workload().pod().labels());
        for (Field preferred : Constraints.terms(
                pod.spec().at("affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution"))) {
            Field term = preferred.get("podAffinityTerm");
            if (Selector.of(term.get("labelSelector")).matches(labels)) {
                antiAffinityWeights.add(preference(
                        term.get("topologyKey").text(), preferred.get("weight").intOr(1)));
            }
        }
        List<Field> spread = Constraints.terms(pod.spec().get("topologySpreadConstraints"));
        if (spread.isEmpty()) {
            DEFAULT_SPREAD.forEach((key, skew) -> spreadSkews.add(preference(key, skew)));
        }
        spread.stream()
                .filter(constraint -> constraint.get("whenUnsatisfiable").text().equals("ScheduleAnyway"))
                .forEach(constraint -> spreadSkews.add(preference(
                        constraint.get("topologyKey").text(),
                        constraint.get("maxSkew").intOr(1))));
    }

    private static long assumed(PodFootprint pod, String resource) {
        return ASSUMED.get(resource)
                * pod.containers().stream()
                        .filter(container -> container.keepsRunning()
                                && container.request(resource).isEmpty())
                        .count();
    }

    private Preference preference(String key, int figure) {
        return new Preference(new Tally(layout.topology(key), Set.of(component)), figure);
    }

    Amounts request() {
        return request;
    }

    List<Tally> tallies() {
        return Stream.concat(antiAffinityWeights.stream(), spreadSkews.stream())
                .map(Preference::ownPods)
                .toList();
    }

    /** @param free what each node has left */
    int best(int[] nodes, Amounts[] free) {
        double[] apart = antiAffinity(nodes);
        double[] spread = spread(nodes);
        int best = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < nodes.length; i++) {
            double score = resources(nodes[i], free[nodes[i]]) + 2 * (apart[i] + spread[i]);
            if (score > bestScore) {
                best = nodes[i];
                bestScore = score;
            }
        }
        return best;
    }

    private double resources(int node, Amounts free) {
        Amounts allocatable = layout.node(node).allocatable();
        double cpu = share(free.cpu() - request.cpu(), allocatable.cpu());
        double memory = share(free.memory() - request.memory(), allocatable.memory());
        return 100 * (cpu + memory) / 2 + 100 * (1 - Math.abs(cpu - memory) / 2);
    }

    private static double share(long left, long allocatable) {
        return (double) Math.max(0, left) / Math.max(1, allocatable);
    }

    private double[] antiAffinity(int[] nodes) {
        double[] crowding = new double[nodes.length];
        for (Preference term : antiAffinityWeights) {
            for (int i = 0; i < nodes.length; i++) {
                crowding[i] += (double) term.figure() * term.ownPods().around(nodes[i]);
            }
        }
        Range range = Range.of(crowding);
        double[] scores = new double[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            scores[i] = 100 * (range.most() - crowding[i]) / Math.max(1, range.most() - range.least());
        }
        return scores;
    }

    private double[] spread(int[] nodes) {
        double[] crowding = new double[nodes.length];
        for (Preference constraint : spreadSkews) {
            Tally pods = constraint.ownPods();
            double weight = Math.log(domainsAmong(nodes, pods.topology()) + 2.0);
            for (int i = 0; i < nodes.length; i++) {
                if (pods.covers(nodes[i])) {
                    crowding[i] += pods.around(nodes[i]) * weight + constraint.figure() - 1;
                }
            }
        }
        for (int i = 0; i < nodes.length; i++) {
            crowding[i] = Math.rint(crowding[i]);
        }
        Range range = Range.of(crowding);
        double[] scores = new double[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            scores[i] = 100 * (range.most() + range.least() - crowding[i]) / Math.max(1, range.most());
        }
        return scores;
    }

    /** The nodes without the label count as one more. */
    private static int domainsAmong(int[] nodes, Topology topology) {
        BitSet domains = new BitSet();
        for (int node : nodes) {
            domains.set(topology.covers(node) ? topology.domainOf(node) : topology.domains());
        }
        return domains.cardinality();
    }
}
