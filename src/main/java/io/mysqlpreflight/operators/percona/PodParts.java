package io.mysqlpreflight.operators.percona;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Probe;

/** Pieces of a pod that both operators build alike. */
public final class PodParts {

    /** What a pod with a data volume gets when the manifest has no {@code podSecurityContext}. */
    public static final JsonNode SECURITY_CONTEXT =
            Json.constant("{\"supplementalGroups\": [1001], \"fsGroup\": 1001}");

    private static final JsonNode PMM_PORTS = ports(7777);
    private static final JsonNode PMM_STATUS = Json.constant("{\"port\": 7777, \"path\": \"/local/Status\"}");
    private static final JsonNode PMM_LIVENESS = Json.object()
            .put("initialDelaySeconds", 60)
            .put("periodSeconds", 10)
            .put("timeoutSeconds", 5)
            .put("failureThreshold", 3)
            .set("httpGet", PMM_STATUS);

    private PodParts() {}

    public static JsonNode ports(int... numbers) {
        ArrayNode ports = Json.array();
        for (int number : numbers) {
            ports.addObject().put("containerPort", number);
        }
        return ports;
    }

    /** Completes the PMM client. A written probe replaces the operator's whole, and gets a handler only if it has none. */
    public static Field pmmClient(Assembly container, Field liveness, Field readiness) {
        return container
                .with("ports", PMM_PORTS)
                .with("livenessProbe", withPmmHandler(liveness).orImplied(PMM_LIVENESS))
                .with("readinessProbe", withPmmHandler(readiness))
                .build();
    }

    private static Field withPmmHandler(Field probe) {
        boolean complete = probe.isAbsent()
                || Probe.HANDLERS.stream().anyMatch(key -> probe.get(key).isPresent());
        return complete
                ? probe
                : Assembly.over(probe).with("httpGet", PMM_STATUS).build();
    }
}
