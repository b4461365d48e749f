package io.mysqlpreflight.rules.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the capacity rules against a real kube-scheduler: one should fire exactly where a pod stays Pending. All
 * scenarios run at once, each on nodes of its own. Set their number with {@code -Dscenarios} and vary them with {@code -Dseed}.
 */
@WithControlPlane
class SchedulerAgreementIT {

    private static final int SCENARIOS = Integer.getInteger("scenarios", 60);

    /** The scheduler breaks ties at random, and a small sample needs room for that. */
    private static final double LEAST_AGREEMENT = SCENARIOS >= 500 ? 0.98 : 0.9;

    /** Longer than the scheduler waits before it tries a pod again. */
    private static final Duration SETTLING = Duration.ofSeconds(4);

    private static final Duration EVICTION = Duration.ofSeconds(45);

    @Test
    void warnsWhereTheSchedulerLeavesAPodPending(ControlPlane plane, @TempDir Path folder) throws IOException {
        ApiClient api = plane.admin();
        List<JsonNode> classes = api.apply("""
                {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: spare}, value: -10}
                ---
                {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: important}, value: 1000}
                ---
                {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: kata,
                 overhead: {podFixed: {cpu: 250m, memory: 160Mi}}}
                """);
        List<Scenario> scenarios = IntStream.range(0, SCENARIOS)
                .parallel()
                .mapToObj(number -> build(number, api, classes))
                .toList();
        startScheduler(plane, folder);
        scenarios.parallelStream()
                .forEach(scenario ->
                        scenario.pods().forEach(pod -> api.create(pod).orFail()));
        Map<String, String> pending = awaitPendingPods(api);

        List<String> falseProofs = new ArrayList<>();
        List<String> disagreements = new ArrayList<>();
        int proved = 0;
        for (Scenario scenario : scenarios) {
            List<Finding> findings = scenario.findings(rule -> rule.startsWith("capacity."));
            boolean cannotFit =
                    findings.stream().anyMatch(finding -> !finding.rule().equals("capacity.tight-fit"));
            boolean allBound = !pending.containsKey(scenario.namespace());
            proved += cannotFit ? 1 : 0;
            if (findings.isEmpty() != allBound) {
                String account = "we said %s and the scheduler %s in %s"
                        .formatted(findings, pending.getOrDefault(scenario.namespace(), "bound all"), scenario);
                (cannotFit ? falseProofs : disagreements).add(account);
            }
        }
        double agreement = 1 - (double) (falseProofs.size() + disagreements.size()) / SCENARIOS;
        System.out.printf(
                Locale.ROOT,
                "%d scenarios: %d bound whole, %d proved not to fit (%d wrongly), %d forecasts wrong; agreement %.1f%%%n",
                SCENARIOS,
                SCENARIOS - pending.size(),
                proved,
                falseProofs.size(),
                disagreements.size(),
                100 * agreement);

        assertThat(falseProofs).isEmpty();
        assertThat(agreement).as("agreement, with %s", disagreements).isGreaterThanOrEqualTo(LEAST_AGREEMENT);
        assertThat((double) pending.size() / SCENARIOS)
                .as("the share that does not fit")
                .isBetween(0.3, 0.7);
    }

    private static Scenario build(int number, ApiClient api, List<JsonNode> classes) {
        Dice dice = new Dice(number);
        String operator = dice.oneOf("pxc", "ps", "innodb");
        Scenario scenario = new Scenario("s" + number, operator);
        classes.forEach(scenario::see);
        new RandomFleet(scenario, dice, api).create();
        new RandomCluster(scenario, dice).configure(operator);
        scenario.services().forEach(service -> api.create(service).orFail());
        return scenario;
    }

    /** It starts once the fleets stand, so that it judges no pod by half of one. */
    private static void startScheduler(ControlPlane plane, Path folder) throws IOException {
        Path configuration = Files.writeString(
                folder.resolve("scheduler.yaml"), """
                apiVersion: kubescheduler.config.k8s.io/v1
                kind: KubeSchedulerConfiguration
                clientConnection: {kubeconfig: "%s", qps: 1000, burst: 1000}
                leaderElection: {leaderElect: false}
                podMaxBackoffSeconds: 1
                """.formatted(plane.admin().kubeconfig()));
        // The scheduler can overlook that an eviction has helped a pod, and by default looks again after five minutes.
        plane.startScheduler("--config=" + configuration, "--pod-max-in-unschedulable-pods-duration=5s");
    }

    /** By namespace, why a pod is unbound, once the scheduler has refused each such pod and binds no more. */
    private static Map<String, String> awaitPendingPods(ApiClient api) {
        List<JsonNode> unbound = new ArrayList<>();
        await().atMost(Duration.ofSeconds(120L + SCENARIOS))
                .pollInterval(SETTLING)
                .until(() -> {
                    List<JsonNode> now = api.get("/api/v1/pods?fieldSelector=spec.nodeName%3D")
                            .orFail()
                            .path("items")
                            .valueStream()
                            .toList();
                    boolean settled =
                            now.size() == unbound.size() && now.stream().allMatch(SchedulerAgreementIT::isRefused);
                    unbound.clear();
                    unbound.addAll(now);
                    return settled;
                });
        return unbound.stream()
                .collect(Collectors.toMap(
                        pod -> pod.at("/metadata/namespace").asText(),
                        pod -> pod.at("/metadata/name").asText() + ": "
                                + pod.at("/status/conditions/0/message").asText(),
                        (first, second) -> first));
    }

    /** A pod with a nominated node is evicting others. If that has not helped after the next retry, it never will. */
    private static boolean isRefused(JsonNode pod) {
        JsonNode scheduled = pod.at("/status/conditions/0");
        return scheduled.path("reason").asText().equals("Unschedulable")
                && (pod.at("/status/nominatedNodeName").asText().isEmpty()
                        || Instant.parse(scheduled.path("lastTransitionTime").asText())
                                .plus(EVICTION)
                                .isBefore(Instant.now()));
    }
}
