package io.mysqlpreflight.operators.pxc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import io.mysqlpreflight.defaults.Defaults;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Container;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Probe;
import java.util.List;

/** The probes of the {@code pxc} and {@code haproxy} containers; ProxySQL has none. */
public final class Probes {

    private static final Probe.Timings SERVER_READINESS = new Probe.Timings(15, 30, 15, 5);
    private static final Probe.Timings SERVER_LIVENESS = new Probe.Timings(300, 10, 5, 3);
    private static final Probe.Timings HAPROXY_READINESS = new Probe.Timings(15, 5, 1, 3);
    private static final Probe.Timings HAPROXY_LIVENESS = new Probe.Timings(60, 30, 5, 4);
    private static final JsonNode READINESS_SCRIPT = Json.constant("{\"command\": [\"readiness-check.sh\"]}");
    private static final JsonNode LIVENESS_SCRIPT = Json.constant("{\"command\": [\"liveness-check.sh\"]}");

    private Probes() {}

    static Field added(Assembly container, PxcCluster cluster, String component) {
        boolean server = component.equals(PxcCluster.SERVERS);
        Assembly readiness =
                probe(cluster, component, Probe.Type.READINESS, server ? SERVER_READINESS : HAPROXY_READINESS);
        Assembly liveness = probe(cluster, component, Probe.Type.LIVENESS, server ? SERVER_LIVENESS : HAPROXY_LIVENESS);
        if (!cluster.operatorAtLeast(14)) {
            liveness.with("successThreshold", IntNode.valueOf(1));
        }
        return container
                .with("readinessProbe", readiness.with("exec", READINESS_SCRIPT).build())
                .with("livenessProbe", liveness.with("exec", LIVENESS_SCRIPT).build())
                .build();
    }

    private static Assembly probe(PxcCluster cluster, String component, Probe.Type type, Probe.Timings timings) {
        Field settings = cluster.probeSettings(component, type);
        Assembly probe = timings.under(cluster.honoursProbes(component) ? settings : settings.asAbsent());
        Field delay = cluster.spec()
                .get(component)
                .get(type == Probe.Type.READINESS ? "readinessDelaySec" : "livenessDelaySec");
        return delay.isPresent() ? probe.with("initialDelaySeconds", delay) : probe;
    }

    static void addDefaults(Database database, Defaults defaults) {
        PxcCluster cluster = PxcCluster.of(database);
        for (String component : cluster.components()) {
            if (cluster.honoursProbes(component)
                    && cluster.spec().get(component).isPresent()) {
                for (Probe probe : of(database, component)) {
                    defaults.probeTimings(cluster.probeSettings(component, probe.type()), probe);
                }
            }
        }
    }

    /** Those of the container that the component is named after; none if it does not run. */
    public static List<Probe> of(Database database, String component) {
        return database.workload(component)
                .flatMap(workload -> workload.pod().container(component))
                .map(Container::probes)
                .orElse(List.of());
    }
}
