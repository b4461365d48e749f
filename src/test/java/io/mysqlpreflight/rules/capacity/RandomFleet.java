package io.mysqlpreflight.rules.capacity;

import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.ApiClient;

/** Two to eight nodes of mixed size, zone and health, partly filled by other pods. They carry the scenario's label. */
final class RandomFleet {

    static final String ZONE = "topology.kubernetes.io/zone";
    static final String HOST = "kubernetes.io/hostname";

    private static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";

    private final Scenario scenario;
    private final Dice dice;
    private final ApiClient api;

    RandomFleet(Scenario scenario, Dice dice, ApiClient api) {
        this.scenario = scenario;
        this.dice = dice;
        this.api = api;
    }

    void create() {
        api.create(Fixtures.yaml(
                        "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(scenario.namespace())))
                .orFail();
        if (dice.chance(15)) {
            scenario.create(api, """
                    {apiVersion: v1, kind: LimitRange, metadata: {name: defaults, namespace: %s},
                     spec: {limits: [{type: Container, defaultRequest: {cpu: %dm, memory: 256Mi}}]}}
                    """.formatted(scenario.namespace(), 100 * dice.between(1, 5)));
        }
        int zones = dice.oneOf(1, 2, 3, 3, 3, 3);
        int nodes = dice.oneOf(2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8);
        for (int number = 0; number < nodes; number++) {
            String node = scenario.namespace() + "-" + number;
            int cores = dice.oneOf(2, 4, 4, 4, 8);
            createNode(node, cores, number % zones);
            for (int pod = dice.between(0, 2); pod > 0; pod--) {
                createPod(node + "-other-" + pod, node, cores);
            }
        }
    }

    private void createNode(String name, int cores, int zone) {
        boolean ready = !dice.chance(4);
        String taint = taint(ready);
        String zoneLabel = dice.chance(3) ? "" : ", " + ZONE + ": " + scenario.namespace() + "-zone-" + zone;
        scenario.create(api, """
                {apiVersion: v1, kind: Node,
                 metadata: {name: %s, labels: {%s: %s, scenario: %s, pool: %s%s}},
                 spec: {unschedulable: %s, taints: [%s]},
                 status: {allocatable: {cpu: %dm, memory: %dGi, pods: "%d"}, conditions: [{type: Ready, status: "%s"}]}}
                """.formatted(
                        name,
                        HOST,
                        name,
                        scenario.namespace(),
                        dice.oneOf("db", "db", "db", "web"),
                        zoneLabel,
                        dice.chance(4),
                        taint,
                        cores * 1000 - 80,
                        cores * dice.oneOf(2, 4, 4),
                        dice.chance(8) ? dice.between(2, 4) : 110,
                        ready ? "True" : "False"));
    }

    private String taint(boolean ready) {
        if (!ready) {
            // No node controller runs to turn the condition into a taint.
            return "{key: node.kubernetes.io/not-ready, effect: NoSchedule}";
        }
        return dice.chance(10)
                ? "{key: dedicated, value: db, effect: %s}"
                        .formatted(dice.oneOf("NoSchedule", "NoExecute", "PreferNoSchedule"))
                : "";
    }

    private void createPod(String name, String node, int cores) {
        String repels = dice.chance(3)
                ? "{podAntiAffinity: {%s: [{topologyKey: %s, labelSelector: {matchExpressions: [{key: app, operator: DoesNotExist}]}}]}}"
                        .formatted(REQUIRED, HOST)
                : "{}";
        scenario.create(api, """
                {apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: %s, labels: {app: %s}},
                 spec: {nodeName: %s, priorityClassName: "%s", terminationGracePeriodSeconds: 0, affinity: %s,
                        containers: [{name: main, image: main, resources: {requests: {cpu: %dm, memory: %dMi}}}]}}
                """.formatted(
                        name,
                        scenario.namespace(),
                        dice.oneOf("web", "cache", "batch", "batch", "batch"),
                        node,
                        dice.chance(10) ? "spare" : "",
                        repels,
                        cores * dice.between(10, 300),
                        cores * dice.between(16, 600)));
    }
}
