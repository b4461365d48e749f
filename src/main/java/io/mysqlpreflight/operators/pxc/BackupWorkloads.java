package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.BackupSetup;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Pod;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.PodParts;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.percona.VolumeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The binlog collector and the Jobs of scheduled backups, which take their pod settings from their storage. */
final class BackupWorkloads {

    private BackupWorkloads() {}

    static List<Workload> of(PxcCluster cluster, BackupSetup backups) {
        List<Workload> workloads = new ArrayList<>();
        if (cluster.collectsBinlogs()) {
            backups.storage(cluster.pitr().get("storageName").text())
                    .ifPresent(storage -> workloads.add(collector(cluster, storage)));
        }
        Set<String> scheduled = Storages.namedBy(backups.schedules(), Schedule::enabled);
        for (Storage storage : backups.storages()) {
            if (scheduled.contains(storage.name())) {
                workloads.add(job(cluster, storage));
            }
        }
        return workloads;
    }

    private static Workload collector(PxcCluster cluster, Storage storage) {
        Component component = Components.of(cluster, "pitr", storage.block());
        Containers build = new Containers(cluster, component);
        Field container = container(cluster, component, "pitr")
                .copying(cluster.pitr(), "resources")
                .build();
        boolean hasInit = cluster.crAtLeast(15) || cluster.operatorAtLeast(18);
        List<Field> init = hasInit ? List.of(build.init("pitr-init", cluster.servers())) : List.of();
        return new Workload(
                "pitr",
                Workload.Role.SUPPORT,
                Workload.Controller.DEPLOYMENT,
                cluster.objectName("pitr"),
                cluster.pitr(),
                cluster.pitr().implying(1),
                pod(cluster, component, init, container),
                List.of());
    }

    private static Workload job(PxcCluster cluster, Storage storage) {
        Field block = storage.block();
        Component component = Components.of(cluster, "backup", block);
        Containers build = new Containers(cluster, component);
        Field container = container(cluster, component, "xtrabackup")
                .with("env", build.since(14, block.at("containerOptions.env")))
                .build();
        Field init = Assembly.over(build.init("backup-init", block))
                .with("securityContext", block.get("containerSecurityContext"))
                .build();
        List<DataVolume> volumes = storage.type() == Storage.Type.VOLUME
                        && storage.settings().get("persistentVolumeClaim").isPresent()
                ? List.of(new VolumeSpec(storage.settings())
                        .dataVolume("xtrabackup", DataVolume.Growth.RESIZES, block.get("volume")))
                : List.of();
        return new Workload(
                "backup to " + storage.name(),
                Workload.Role.OCCASIONAL,
                Workload.Controller.JOB,
                // The operator cuts the real name to fit.
                block.implying("xb-cron"),
                block,
                block.implying(1),
                pod(cluster, component, cluster.crAtLeast(15) ? List.of(init) : List.of(), container),
                volumes);
    }

    private static Assembly container(PxcCluster cluster, Component component, String name) {
        return component.container(name).copying(cluster.spec().get("backup"), "image", "imagePullPolicy");
    }

    private static Pod pod(PxcCluster cluster, Component component, List<Field> initContainers, Field container) {
        Field storage = component.block();
        Assembly spec = component
                .podSpec()
                .copying(cluster.spec().get("backup"), "serviceAccountName", "imagePullSecrets")
                .copying(storage, "affinity")
                .with("securityContext", storage.get("podSecurityContext").orImplied(PodParts.SECURITY_CONTEXT))
                .with("initContainers", initContainers)
                .with("containers", List.of(container));
        return new Pod(component.labels(), storage.get("annotations"), new Containers(cluster, component).finish(spec));
    }
}
