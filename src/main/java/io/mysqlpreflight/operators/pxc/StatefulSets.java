package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.VersionRange;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Pod;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.PodParts;
import io.mysqlpreflight.operators.percona.VolumeSpec;
import java.util.ArrayList;
import java.util.List;

/** The workloads of the servers and the proxies. */
final class StatefulSets {

    /** The operator's own part of a pod, to which the user's sidecars and volumes are added. */
    record Parts(List<Field> initContainers, List<Field> containers, List<Field> volumes) {}

    private static final VersionRange ALWAYS_RESIZING = VersionRange.of("1.14.0, 1.15.0");

    private StatefulSets() {}

    static Workload build(PxcCluster cluster, String name, Component component) {
        Field block = component.block();
        Containers containers = new Containers(cluster, component);
        Parts parts = switch (name) {
            case PxcCluster.HAPROXY -> ProxyPods.haproxy(cluster, containers);
            case PxcCluster.PROXYSQL -> ProxyPods.proxysql(cluster, containers);
            default -> ServerPods.parts(cluster, containers);
        };
        List<Field> volumes = new ArrayList<>(parts.volumes());
        List<DataVolume> claims = new ArrayList<>();
        if (!name.equals(PxcCluster.HAPROXY)) {
            VolumeSpec data = dataVolume(cluster, block.get("volumeSpec"));
            String volume = name.equals(PxcCluster.SERVERS) ? "datadir" : "proxydata";
            data.podVolume(volume).ifPresent(volumes::add);
            claims.add(data.dataVolume(
                    volume, dataGrowth(cluster, name), cluster.spec().get("enableVolumeExpansion")));
        }
        if (cluster.operatorAtLeast(10)) {
            block.get("sidecarPVCs").items().forEach(claim -> claims.add(sidecarClaim(cluster, name, claim)));
        }
        containers.extraClaims().forEach(claim -> volumes.add(extraVolume(claim)));
        Assembly spec = component
                .podSpec()
                .with("affinity", Components.spread(cluster, component).affinity())
                .with("initContainers", parts.initContainers())
                .with("containers", Component.withUsers(parts.containers(), block.get("sidecars")))
                .with("volumes", Component.withUsers(volumes, containers.since(10, block.get("sidecarVolumes"))));
        if (!name.equals(PxcCluster.HAPROXY)) {
            spec.with("securityContext", block.get("podSecurityContext").orImplied(PodParts.SECURITY_CONTEXT));
        }
        return new Workload(
                name,
                name.equals(PxcCluster.SERVERS) ? Workload.Role.DATABASE : Workload.Role.PROXY,
                Workload.Controller.STATEFUL_SET,
                cluster.objectName(name),
                block,
                cluster.size(name),
                new Pod(component.labels(), block.get("annotations"), containers.finish(spec)),
                claims);
    }

    /** The operator copies only some of a claim's fields. */
    private static VolumeSpec dataVolume(PxcCluster cluster, Field written) {
        Field claim = written.get("persistentVolumeClaim");
        if (claim.isAbsent()) {
            return new VolumeSpec(written);
        }
        Assembly copied = Assembly.at(claim).copying(claim, "storageClassName", "accessModes", "resources");
        if (cluster.operatorAtLeast(15)) {
            copied.copying(claim, "dataSource", "dataSourceRef");
        }
        return new VolumeSpec(Assembly.over(written)
                .with("persistentVolumeClaim", copied.build())
                .build());
    }

    private static DataVolume.Growth dataGrowth(PxcCluster cluster, String component) {
        if (!component.equals(PxcCluster.SERVERS) || !cluster.operatorAtLeast(14)) {
            return templateGrowth(cluster, component);
        }
        return cluster.release().in(ALWAYS_RESIZING)
                        || cluster.spec().get("enableVolumeExpansion").isTrue()
                ? DataVolume.Growth.RESIZES
                : DataVolume.Growth.SWITCHED_OFF;
    }

    /** Through 1.14 the operator updates a proxy's StatefulSet field by field, and never its claim templates. */
    private static DataVolume.Growth templateGrowth(PxcCluster cluster, String component) {
        return component.equals(PxcCluster.SERVERS) || cluster.operatorAtLeast(15)
                ? DataVolume.Growth.FAILS
                : DataVolume.Growth.IGNORED;
    }

    private static DataVolume sidecarClaim(PxcCluster cluster, String component, Field claim) {
        return new DataVolume(
                claim.at("metadata.name").text(),
                DataVolume.Type.CLAIM,
                claim,
                claim.get("spec"),
                templateGrowth(cluster, component),
                claim.asAbsent());
    }

    private static Field extraVolume(Field claim) {
        Field source =
                Assembly.at(claim).copying(claim, "claimName", "readOnly").build();
        return Assembly.at(claim)
                .copying(claim, "name")
                .with("persistentVolumeClaim", source)
                .build();
    }
}
