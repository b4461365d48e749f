package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Accounts;
import io.mysqlpreflight.model.BackupSetup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.GeneratedObject;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Mysql;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.RequiredApi;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.percona.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns a PerconaXtraDBCluster into the model. */
final class ClusterReader {

    private static final Map<String, Storages.Provider> EARLY_PROVIDERS =
            Map.of("s3", Storages.Provider.S3, "filesystem", Storages.Provider.VOLUME);
    private static final Map<String, Storages.Provider> PROVIDERS = Map.of(
            "s3", Storages.Provider.S3, "filesystem", Storages.Provider.VOLUME, "azure", Storages.Provider.AZURE);

    private ClusterReader() {}

    static Database read(Manifest manifest, Release release) {
        PxcCluster cluster = new PxcCluster(manifest, release);
        BackupSetup backups = backups(cluster);
        List<Workload> workloads = new ArrayList<>();
        List<GeneratedObject> objects = new ArrayList<>();
        for (String name : cluster.components()) {
            Component component = Components.of(cluster, name, cluster.spec().get(name));
            workloads.add(StatefulSets.build(cluster, name, component));
            objects.add(component.disruptionBudget(cluster.objectName(name)));
            objects.addAll(new Services(cluster, component).of(name));
        }
        workloads.addAll(BackupWorkloads.of(cluster, backups));
        Accounts accounts = accounts(cluster);
        return new Database(
                manifest,
                release,
                mysql(cluster, manifest.status()),
                workloads,
                objects,
                accounts,
                backups,
                References.of(cluster, accounts, backups),
                requiredApis(cluster),
                manifest.spec().get("pause"),
                cluster.tls());
    }

    private static Mysql mysql(PxcCluster cluster, Field status) {
        Field image = cluster.servers().get("image");
        Field written = cluster.servers().get("configuration");
        String text = cluster.operatorAtLeast(12) && Template.isUsedIn(written)
                ? Template.render(written, cluster.servers().at("resources.limits.memory"))
                        .text()
                : written.text();
        MyCnf configuration = MyCnf.of(written, text, "");
        return new Mysql(
                image,
                Mysql.versionOfImage(image.text()),
                Version.parse(status.at("pxc.version").text()),
                PxcCluster.SERVERS,
                configuration,
                AutoTuning.of(cluster, configuration),
                cluster.secretName("vaultSecretName", "vault"),
                /* needsQuorum= */ true);
    }

    private static Accounts accounts(PxcCluster cluster) {
        Field secret = cluster.operatorAtLeast(11)
                ? cluster.secretName("secretsName", "secrets")
                : cluster.spec().get("secretsName");
        return new Accounts(secret, Optional.of("internal-" + cluster.name()), true);
    }

    private static BackupSetup backups(PxcCluster cluster) {
        Field backup = cluster.spec().get("backup");
        List<Schedule> schedules = Storages.schedules(backup, cronParser(cluster));
        Set<String> inUse = Storages.namedBy(schedules, Schedule::enabled);
        if (cluster.collectsBinlogs()) {
            inUse.add(cluster.pitr().get("storageName").text());
        }
        List<Storage> storages =
                Storages.storages(backup, cluster.operatorAtLeast(12) ? PROVIDERS : EARLY_PROVIDERS, inUse);
        return new BackupSetup(backup, backup.isPresent(), backup.get("image"), storages, schedules);
    }

    private static Schedule.Parser cronParser(PxcCluster cluster) {
        if (cluster.operatorAtLeast(12)) {
            return Schedule.Parser.ROBFIG_WITHOUT_EVERY;
        }
        return cluster.operatorAtLeast(9) ? Schedule.Parser.ROBFIG : Schedule.Parser.KUBERNETES;
    }

    private static List<RequiredApi> requiredApis(PxcCluster cluster) {
        Field crVersion = cluster.spec().get("crVersion");
        RequiredApi budgets = RequiredApi.disruptionBudgets(!cluster.operatorAtLeast(12), crVersion);
        return cluster.operatorAtLeast(9) ? List.of(budgets) : List.of(budgets, RequiredApi.cronJobs(true, crVersion));
    }
}
