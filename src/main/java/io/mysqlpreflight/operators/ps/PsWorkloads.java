package io.mysqlpreflight.operators.ps;

import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Pod;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.PodParts;
import io.mysqlpreflight.operators.percona.Spread;
import io.mysqlpreflight.operators.percona.VolumeSpec;
import java.util.ArrayList;
import java.util.List;

/** The StatefulSets, the router's Deployment and the backup Jobs. */
public record PsWorkloads(PsCluster cluster) {

    public static final int DEFAULT_GRACE_PERIOD = 600;
    public static final String ORCHESTRATOR_ACCOUNT = "percona-server-mysql-operator-orchestrator";

    private static final String DATA = "datadir";

    List<Workload> all() {
        List<Workload> workloads = new ArrayList<>();
        Part.runningIn(cluster).forEach(part -> workloads.add(workload(part)));
        if (PsCluster.isEnabled(cluster.backup())) {
            cluster.backup().get("storages").forEachEntry((name, storage) -> workloads.add(backupJob(name, storage)));
        }
        return workloads;
    }

    private Workload workload(Part part) {
        Component component = part.component(cluster);
        Field block = component.block();
        Field size = block.get("size");
        Workload.Role role = switch (part) {
            case MYSQL -> Workload.Role.DATABASE;
            case HAPROXY, ROUTER -> Workload.Role.PROXY;
            case ORCHESTRATOR, BINLOG_SERVER -> Workload.Role.SUPPORT;
        };
        return new Workload(
                part.appName(),
                role,
                part == Part.ROUTER ? Workload.Controller.DEPLOYMENT : Workload.Controller.STATEFUL_SET,
                part.workloadName(cluster),
                block,
                part == Part.BINLOG_SERVER ? size.implying(1) : size,
                new Pod(labels(part, component), annotations(part), podSpec(part, component)),
                part == Part.MYSQL ? dataVolumes() : List.of());
    }

    /** The router and the binlog server get the servers' labels in the place of their own. */
    private Field labels(Part part, Component component) {
        Field block = part == Part.ROUTER || part == Part.BINLOG_SERVER ? cluster.mysql() : component.block();
        return component.labelsOver(PsCluster.merged(cluster.globalLabels(), block.get("labels")));
    }

    private Field annotations(Part part) {
        boolean applied = cluster.release().atLeast(1, 1) && (part == Part.MYSQL || part.isProxy());
        return applied
                ? PsCluster.merged(
                        cluster.globalAnnotations(), part.block(cluster).get("annotations"))
                : cluster.globalAnnotations();
    }

    /** The settings of a component's block that this release does not copy to its pods. */
    public static List<String> droppedSettings(Part part, Release release) {
        if (release.atLeast(1, 0) || !part.isProxy()) {
            return List.of();
        }
        return part == Part.HAPROXY
                ? List.of("serviceAccountName", "priorityClassName", "schedulerName")
                : List.of("priorityClassName");
    }

    private Field podSpec(Part part, Component component) {
        Field block = component.block();
        PsContainers containers = new PsContainers(cluster, part, component);
        Assembly pod = component
                .podSpec()
                .with("terminationGracePeriodSeconds", block.get("gracePeriod").orImplied(DEFAULT_GRACE_PERIOD))
                .with("affinity", affinity(part.spread(component)))
                .with("initContainers", List.of(containers.init()));
        if (part == Part.MYSQL) {
            pod.with("containers", Component.withUsers(containers.own(), block.get("sidecars")))
                    .with("volumes", serverVolumes());
        } else {
            pod.with("containers", containers.own());
        }
        if (part == Part.MYSQL || part == Part.ORCHESTRATOR) {
            pod.with("securityContext", block.get("podSecurityContext").orImplied(PodParts.SECURITY_CONTEXT));
        }
        Field account = block.get("serviceAccountName");
        if (part == Part.ORCHESTRATOR && (account.isEmpty() || account.text().equals(ORCHESTRATOR_ACCOUNT))) {
            pod.with("serviceAccountName", account.implying(ORCHESTRATOR_ACCOUNT));
        }
        droppedSettings(part, cluster.release())
                .forEach(key -> pod.with(key, block.get(key).asAbsent()));
        return pod.build();
    }

    /** Where every key is accepted, "none" is too in any letter case. */
    private static Field affinity(Spread spread) {
        return !spread.byDefault() && spread.key().text().equalsIgnoreCase("none")
                ? spread.advanced()
                : spread.affinity();
    }

    private Field serverVolumes() {
        Field written = cluster.mysql().get("sidecarVolumes");
        List<String> names = new ArrayList<>(
                List.of("bin", "mysqlsh", "users", "tls", "config", "backup-logs", "vault-keyring-secret"));
        if (cluster.hasFeaturesOf(1, 2)) {
            names.add("backup-encryption-keys");
        }
        List<Field> volumes = new ArrayList<>();
        names.forEach(name -> volumes.add(written.implying(Json.object().put("name", name))));
        volumeSpec().podVolume(DATA).ifPresent(volumes::add);
        volumes.addAll(written.items());
        return Field.listOf(written, volumes);
    }

    private VolumeSpec volumeSpec() {
        return new VolumeSpec(cluster.mysql().get("volumeSpec"));
    }

    private List<DataVolume> dataVolumes() {
        Field scaling = cluster.spec().get("storageScaling");
        boolean scalingDecides = cluster.release().atLeast(1, 2) && scaling.isPresent();
        Field growthSwitch = scalingDecides
                ? scaling.get("enableVolumeScaling")
                : cluster.spec().get("enableVolumeExpansion");
        DataVolume.Growth growth = growthSwitch.isTrue() ? DataVolume.Growth.RESIZES : DataVolume.Growth.SWITCHED_OFF;
        if (scalingDecides && scaling.get("enableExternalAutoscaling").isTrue()) {
            growth = DataVolume.Growth.FAILS;
        }
        DataVolume data = volumeSpec().dataVolume(DATA, growth, growthSwitch);
        if (data.type() != DataVolume.Type.CLAIM) {
            return List.of(data);
        }
        Field copied = Assembly.at(data.claim())
                .copying(data.claim(), "storageClassName", "accessModes", "resources")
                .build();
        List<DataVolume> volumes = new ArrayList<>();
        volumes.add(new DataVolume(DATA, data.type(), data.block(), copied, growth, growthSwitch));
        cluster.mysql().get("sidecarPVCs").items().forEach(claim -> volumes.add(sidecarVolume(claim)));
        return volumes;
    }

    private static DataVolume sidecarVolume(Field entry) {
        VolumeSpec spec = new VolumeSpec(Assembly.over(entry)
                .with("persistentVolumeClaim", entry.get("spec"))
                .build());
        return spec.dataVolume(entry.get("name").text(), DataVolume.Growth.FAILS, entry.implying(false));
    }

    private Workload backupJob(String storageName, Field storage) {
        Field backup = cluster.backup();
        Field container = Assembly.at(storage)
                .with("name", "xtrabackup")
                .copying(backup, "image", "imagePullPolicy")
                .copying(storage, "resources")
                .with("securityContext", storage.get("containerSecurityContext"))
                .build();
        Field init = PsContainers.init(
                cluster, "xtrabackup", backup.get("initContainer"), backup, storage.get("containerSecurityContext"));
        Field pod = Assembly.at(storage)
                .copying(storage, "affinity", "topologySpreadConstraints", "tolerations", "nodeSelector")
                .copying(storage, "schedulerName", "priorityClassName", "runtimeClassName")
                .copying(backup, "imagePullSecrets")
                .with("securityContext", storage.get("podSecurityContext"))
                .with("initContainers", List.of(init))
                .with("containers", List.of(container))
                .build();
        Field labels = PsCluster.merged(cluster.globalLabels(), storage.get("labels"));
        return new Workload(
                "backup to " + storageName,
                Workload.Role.OCCASIONAL,
                Workload.Controller.JOB,
                storage.implying("xb"), // The rest of the name is each Backup's, cut to fit.
                storage,
                storage.implying(1),
                new Pod(labels, cluster.globalAnnotations(), pod),
                List.of());
    }
}
