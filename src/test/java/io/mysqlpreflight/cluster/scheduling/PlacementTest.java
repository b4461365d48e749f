package io.mysqlpreflight.cluster.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the search, with its counting and its classes of nodes, against trying every assignment. */
class PlacementTest {

    private static final List<String> KEYS = List.of("", "kubernetes.io/hostname", "zone");
    private static final String REQUIRED = "affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution";

    /** Pods that keep away from their own kind, or from both kinds, by a key. */
    private record Pods(int count, int cpu, String key, boolean shunsBoth) {}

    private record Machine(int cpu, int zone) {}

    private static Placement place(List<Pods> kinds, List<Machine> machines) {
        ObjectNode manifest = Fixtures.named("innodb/cluster");
        describe(manifest, "spec", "mysql", "mysqld", kinds.get(0));
        describe(manifest, "spec.router", "router", "mysqlrouter", kinds.get(1));
        ArrayNode nodes = Json.array();
        machines.forEach(machine -> nodes.addObject()
                .put("nodes", 1)
                .putObject("set")
                .put("status.allocatable.cpu", machine.cpu() + "m")
                .put("metadata.labels.zone", "z" + machine.zone()));
        Fleet fleet = new Fleet();
        States.objects(nodes).forEach(fleet::put);
        return new Placement(rollout(manifest, fleet), new Priorities(States.of()));
    }

    private static Rollout rollout(ObjectNode manifest, Fleet fleet) {
        ClusterState cluster = States.of();
        Database database = (Database)
                Engine.standard().read(new Manifest(manifest), cluster).orElseThrow();
        return new Rollout(Footprint.of(database, cluster), Optional.empty(), fleet);
    }

    private static void describe(ObjectNode manifest, String block, String container, String component, Pods pods) {
        String shunned = pods.shunsBoth() ? "tier: mysql" : "component: " + component;
        String terms = pods.key().isEmpty()
                ? ""
                : "{topologyKey: %s, labelSelector: {matchLabels: {%s}}}".formatted(pods.key(), shunned);
        Fixtures.edit(
                manifest, Fixtures.yaml("""
                {%1$s.instances: %2$d, %1$s.podSpec.containers: [{name: %3$s, resources: {requests: {cpu: %4$dm}}}], %1$s.podSpec.%5$s: [%6$s]}
                """.formatted(block, pods.count(), container, pods.cpu(), REQUIRED, terms)));
    }

    /** Whether the pods from {@code chosen.size()} on can be given nodes. */
    private static boolean anyAssignment(List<Pods> kinds, List<Machine> machines, List<Integer> chosen) {
        int pod = chosen.size();
        if (pod == kinds.get(0).count() + kinds.get(1).count()) {
            return true;
        }
        return IntStream.range(0, machines.size())
                .filter(node -> isAllowed(kinds, machines, chosen, node))
                .anyMatch(node -> anyAssignment(
                        kinds,
                        machines,
                        Stream.concat(chosen.stream(), Stream.of(node)).toList()));
    }

    private static boolean isAllowed(List<Pods> kinds, List<Machine> machines, List<Integer> chosen, int node) {
        int kind = chosen.size() < kinds.get(0).count() ? 0 : 1;
        int cpu = kinds.get(kind).cpu();
        for (int other = 0; other < chosen.size(); other++) {
            int otherKind = other < kinds.get(0).count() ? 0 : 1;
            boolean sameNode = chosen.get(other) == node;
            boolean sameZone =
                    machines.get(chosen.get(other)).zone() == machines.get(node).zone();
            cpu += sameNode ? kinds.get(otherKind).cpu() : 0;
            for (Pods shy : List.of(kinds.get(kind), kinds.get(otherKind))) {
                boolean near = shy.key().equals("zone")
                        ? sameZone
                        : sameNode && !shy.key().isEmpty();
                if (near && (kind == otherKind || shy.shunsBoth())) {
                    return false;
                }
            }
        }
        return cpu <= machines.get(node).cpu();
    }

    @Test
    void agreesWithTryingEveryAssignment() {
        Random random = new Random(4);
        int fitting = 0;
        for (int round = 0; round < 600; round++) {
            List<Pods> kinds = Stream.generate(() -> new Pods(
                            1 + random.nextInt(3),
                            500 * (1 + random.nextInt(5)),
                            KEYS.get(random.nextInt(3)),
                            random.nextInt(4) == 0))
                    .limit(2)
                    .toList();
            List<Machine> machines = Stream.generate(
                            () -> new Machine(700 * (1 + random.nextInt(6)), random.nextInt(4)))
                    .limit(2 + random.nextInt(5))
                    .toList();
            boolean fits = anyAssignment(kinds, machines, List.of());
            fitting += fits ? 1 : 0;

            assertThat(place(kinds, machines).outcome().verdict())
                    .as("%s on %s", kinds, machines)
                    .isEqualTo(fits ? Outcome.Verdict.FITS : Outcome.Verdict.CANNOT_FIT);
        }
        assertThat(fitting).isBetween(200, 400);
    }

    @Test
    void provesAShortageOfZonesAmongThousandsOfUnlikeNodes() {
        List<Machine> machines = IntStream.range(0, 5000)
                .mapToObj(node -> new Machine(1000 + node, node % 4))
                .toList();

        assertThat(place(List.of(new Pods(3, 2000, "zone", true), new Pods(2, 500, "zone", false)), machines)
                        .outcome()
                        .cannotFit())
                .isTrue();
        assertThat(place(List.of(new Pods(3, 2000, "zone", true), new Pods(1, 500, "zone", false)), machines)
                        .outcome()
                        .fits())
                .isTrue();
    }

    @Test
    void releasesAPodThatAWatchReplacesDuringTheReview() {
        Fleet fleet = new Fleet();
        States.objects(Fixtures.yaml("[{nodes: 1}]")).forEach(fleet::put);
        String member =
                "{metadata.name: orders-0, metadata.labels.role: %s, 'spec.containers[0].resources.requests.cpu': 3}";
        fleet.put(Fixtures.manifest("bound-pod", member.formatted("secondary")));
        Rollout rollout = rollout(Fixtures.named("innodb/cluster"), fleet);

        fleet.put(Fixtures.manifest("bound-pod", member.formatted("primary")));

        assertThat(new Placement(rollout, new Priorities(States.of())).free(0).cpu())
                .isEqualTo(4000);
    }
}
