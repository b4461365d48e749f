package io.mysqlpreflight.operators.ps;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.PodParts;
import java.util.ArrayList;
import java.util.List;

/** The containers of each component's pod. */
public record PsContainers(PsCluster cluster, Part part, Component component) {

    public static final String MONITOR = "mysql-monit";

    private static final JsonNode ORCHESTRATOR_LIVENESS = Json.constant("""
            {"httpGet": {"path": "/api/lb-check", "port": 3000}, "initialDelaySeconds": 10, "periodSeconds": 5, "timeoutSeconds": 3}""");
    private static final JsonNode ORCHESTRATOR_READINESS = Json.constant("""
            {"httpGet": {"path": "/api/health", "port": 3000}, "initialDelaySeconds": 30, "periodSeconds": 5, "timeoutSeconds": 3}""");

    private static final JsonNode MYSQL_PORTS = PodParts.ports(3306, 33060, 33062);
    private static final JsonNode BACKUP_PORTS = PodParts.ports(6450);

    /** The operator's own containers, without the user's sidecars. */
    List<Field> own() {
        List<Field> containers = new ArrayList<>();
        Assembly main = withEnvironment(component.container(part.appName()));
        PsProbe.of(part, cluster)
                .forEach(probe ->
                        main.with(probe.type().key(), probe.effective(cluster).spec()));
        switch (part) {
            case MYSQL -> {
                containers.add(main.with("ports", MYSQL_PORTS).build());
                addServerSidecars(containers);
            }
            case HAPROXY -> {
                containers.add(main.build());
                containers.add(haproxyMonitor());
            }
            case ORCHESTRATOR -> {
                containers.add(main.with("livenessProbe", ORCHESTRATOR_LIVENESS)
                        .with("readinessProbe", ORCHESTRATOR_READINESS)
                        .build());
                containers.add(component.container(MONITOR).build());
            }
            case ROUTER ->
                containers.add(
                        main.with("ports", RouterPorts.ofContainer(cluster)).build());
            case BINLOG_SERVER -> containers.add(main.build());
        }
        if ((part == Part.MYSQL || part == Part.HAPROXY) && PsCluster.isEnabled(cluster.pmm())) {
            containers.add(pmmClient());
        }
        return containers;
    }

    public Field init() {
        Field block = component.block();
        // The binlog server's own initContainer block gives only the image.
        Field overrides = part == Part.BINLOG_SERVER ? block.asAbsent() : block.get("initContainer");
        return init(cluster, part.appName(), overrides, block, block.get("containerSecurityContext"));
    }

    /** Settings come from the component's {@code initContainer}, else the cluster's, else from the main container. */
    public static Field init(PsCluster cluster, String appName, Field overrides, Field block, Field securityContext) {
        Field shared = cluster.spec().get("initContainer");
        return Assembly.at(block)
                .with("name", appName + "-init")
                .with(
                        "image",
                        overrides
                                .get("image")
                                .or(shared.get("image"))
                                .orImplied("percona/percona-server-mysql-operator"))
                .copying(block, "imagePullPolicy")
                .with(
                        "resources",
                        overrides.get("resources").or(shared.get("resources")).or(block.get("resources")))
                .with(
                        "securityContext",
                        overrides
                                .get("containerSecurityContext")
                                .or(shared.get("containerSecurityContext"))
                                .or(securityContext))
                .build();
    }

    private Assembly withEnvironment(Assembly container) {
        return container.copying(component.block(), "env", "envFrom");
    }

    private void addServerSidecars(List<Field> containers) {
        if (PsCluster.isEnabled(cluster.backup())) {
            containers.add(configuredBy(cluster.backup(), "xtrabackup")
                    .with("ports", BACKUP_PORTS)
                    .build());
        }
        if (cluster.runsOrchestrator()) {
            containers.add(configuredBy(cluster.toolkit(), "pt-heartbeat").build());
        }
    }

    private Field haproxyMonitor() {
        Assembly monitor = withEnvironment(component.container(MONITOR));
        if (cluster.hasFeaturesOf(1, 2)) {
            monitor.with("resources", component.block().get("sidecarResources").get(MONITOR));
        }
        return monitor.build();
    }

    private Field pmmClient() {
        String plural = cluster.release().before(1, 0) ? "s" : "";
        return PodParts.pmmClient(
                configuredBy(cluster.pmm(), "pmm-client"),
                cluster.pmm().get("livenessProbe" + plural),
                cluster.pmm().get("readinessProbe" + plural));
    }

    private Assembly configuredBy(Field block, String name) {
        return new Component(block, component.selector()).container(name);
    }
}
