package io.mysqlpreflight.operators.pxc;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.PodParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds the containers that pods of several kinds have in common, for one component. */
final class Containers {

    private static final JsonNode INIT_RESOURCES =
            Json.constant("{\"limits\": {\"cpu\": \"50m\", \"memory\": \"50M\"}}");

    private final PxcCluster cluster;
    private final Component component;

    Containers(PxcCluster cluster, Component component) {
        this.cluster = cluster;
        this.component = component;
    }

    Field block() {
        return component.block();
    }

    /** A field that operators before release 1.{@code minor} do not read. */
    Field since(int minor, Field field) {
        return cluster.operatorAtLeast(minor) ? field : field.asAbsent();
    }

    Field finish(Assembly podSpec) {
        if (!cluster.operatorAtLeast(14)) {
            podSpec.with("topologySpreadConstraints", since(14, block().get("topologySpreadConstraints")));
        }
        return podSpec.build();
    }

    List<Field> extraClaims() {
        return cluster.crAtLeast(19) ? block().get("extraPVCs").items() : List.of();
    }

    Mounts withHookScript(Mounts mounts) {
        boolean hooked = !block().get("hookScript").isEmpty() && cluster.crAtLeast(11);
        return hooked ? mounts.volume("hookscript", "/opt/percona/hookscript") : mounts;
    }

    /** The container that the component is named after. */
    Assembly main(String name, JsonNode ports, Mounts own) {
        return component
                .container(name)
                .with("ports", ports)
                .with("volumeMounts", withExtraClaims(block().implying(own.mounts())))
                .with("lifecycle", since(14, block().get("lifecycle")));
    }

    private Field withExtraClaims(Field own) {
        List<Field> claims = extraClaims();
        if (claims.isEmpty()) {
            return own;
        }
        List<Field> mounts = new ArrayList<>(own.items());
        for (Field claim : claims) {
            mounts.add(Assembly.at(claim)
                    .copying(claim, "name", "mountPath", "subPath", "readOnly")
                    .build());
        }
        return Field.listOf(own, mounts);
    }

    /** A proxy's helper, which watches the members. */
    Assembly monitor(String name) {
        return component.container(name).with("resources", block().get("sidecarResources"));
    }

    /** Copies the operator's scripts into every pod, with the servers' settings even in a proxy's. */
    Field scriptInstaller() {
        return init("pxc-init", cluster.servers());
    }

    /** An init container with the pull policy and the security context of {@code owner}. */
    Field init(String name, Field owner) {
        Field settings = cluster.spec().get("initContainer");
        Field resources = since(14, settings.get("resources"));
        if (resources.isAbsent()) {
            resources = cluster.crAtLeast(14)
                    ? resources.implying(INIT_RESOURCES)
                    : cluster.servers().get("resources");
        }
        Field security = owner.get("containerSecurityContext");
        Field preferred = settings.get("containerSecurityContext");
        Field image = since(14, settings.get("image")).or(cluster.spec().get("initImage"));
        return Assembly.at(settings)
                .with("name", name)
                .with("image", image.orImplied("percona/percona-xtradb-cluster-operator:" + cluster.crVersion()))
                .copying(owner, "imagePullPolicy")
                .with("resources", resources)
                .with("securityContext", cluster.crAtLeast(16) && preferred.isPresent() ? preferred : security)
                .build();
    }

    /** A container of {@code pmm} or {@code logcollector}. */
    Assembly helper(String name, Field settings) {
        Field resources = settings.get("resources");
        boolean inherits = !cluster.crAtLeast(10) && resources.isAbsent();
        return new Component(settings, Map.of())
                .container(name)
                .with("resources", inherits ? cluster.servers().get("resources") : resources);
    }

    Optional<Field> pmmClient() {
        if (!cluster.runs("pmm")) {
            return Optional.empty();
        }
        Field pmm = cluster.spec().get("pmm");
        return Optional.of(PodParts.pmmClient(
                helper("pmm-client", pmm),
                since(17, pmm.get("livenessProbes")),
                since(17, pmm.get("readinessProbes"))));
    }
}
