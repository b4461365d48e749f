package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.operators.percona.Sidecars;
import io.mysqlpreflight.operators.ps.Part;
import io.mysqlpreflight.operators.ps.PsBackups;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.operators.ps.PsContainers;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.stream.Stream;

/** Fields that the operator does read, but only together with another. */
final class SettingInactive implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "ps.setting-inactive",
                    "A field has no effect because of another field, of crVersion, or of its own spelling.",
                    "The cluster runs without it, and nothing says so.",
                    "Change the field that the finding names, or remove this one.")
            .on("ps");

    private static final List<String> STRATEGIES = List.of("SmartUpdate", "RollingUpdate", "OnDelete");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PsCluster cluster = PsCluster.of(database);
        checkReplication(cluster, context, out);
        checkExposure(cluster, out);
        checkServerPod(database, cluster, out);
        checkFeaturesOf12(cluster, out);
        Field strategy = cluster.spec().get("updateStrategy");
        if (!strategy.isEmpty() && !STRATEGIES.contains(strategy.text())) {
            report(
                    strategy,
                    "\"" + strategy.text() + "\" is unknown and means RollingUpdate",
                    "Write " + String.join(" or ", STRATEGIES),
                    out);
        }
        for (Schedule schedule : database.backups().schedules()) {
            if (PsBackups.isIncremental(schedule)
                    && schedule.block().get("keep").intOr(0) > 0) {
                report(
                        schedule.block().get("keep"),
                        "only full backups are counted",
                        "Set it on the full schedule; increments go with their base",
                        out);
            }
        }
    }

    private static void checkReplication(PsCluster cluster, Context context, Findings out) {
        if (!cluster.isAsync() && expectsOrchestrator(cluster, context)) {
            report(
                    cluster.orchestrator().get("enabled"),
                    "group replication runs no orchestrator",
                    "Turn it off, or set mysql.clusterType: async",
                    out);
        }
        Field mode = cluster.mysql().at("bootstrap.mode");
        if (cluster.isAsync() && mode.text().equals("manual")) {
            report(mode, "only a group waits for a manual bootstrap", "Remove it", out);
        }
    }

    /** Many working groups carry the switch as a leftover; it misleads where no type was chosen, or when it is turned on. */
    private static boolean expectsOrchestrator(PsCluster cluster, Context context) {
        return PsCluster.isEnabled(cluster.orchestrator())
                && (!cluster.clusterType().isWritten()
                        || context.before()
                                .filter(before -> !PsCluster.isEnabled(
                                        PsCluster.of(before).orchestrator()))
                                .isPresent());
    }

    private static void checkExposure(PsCluster cluster, Findings out) {
        for (String key : List.of("expose", "exposePrimary")) {
            Field expose = cluster.mysql().get(key);
            if (expose.get("enabled").isAbsent() && !expose.get("type").isEmpty()) {
                report(
                        expose.get("type"),
                        "no Service is created unless enabled is true",
                        "Set enabled in that block",
                        out);
            }
            checkSourceRanges(expose, out);
        }
        for (Part part : List.of(Part.HAPROXY, Part.ROUTER, Part.ORCHESTRATOR)) {
            if (part.runsIn(cluster)) {
                checkSourceRanges(part.block(cluster).get("expose"), out);
            }
        }
    }

    private static void checkSourceRanges(Field expose, Findings out) {
        Field ranges = expose.get("loadBalancerSourceRanges");
        if (!ranges.isEmpty() && !expose.get("type").text().equals("LoadBalancer")) {
            report(
                    ranges,
                    "the Service is no LoadBalancer, so every client is let in",
                    "Set type: LoadBalancer, or use a NetworkPolicy",
                    out);
        }
    }

    private static void checkServerPod(Database database, PsCluster cluster, Findings out) {
        Field mysql = cluster.mysql();
        for (Field name : Sidecars.leftOut(
                mysql.get("sidecars"), database.servers().pod().spec().get("containers"))) {
            report(
                    name,
                    "the operator has a container called " + name.text() + " and drops this one",
                    "Rename it",
                    out);
        }
        if (!mysql.get("sidecarPVCs").isEmpty()
                && mysql.at("volumeSpec.persistentVolumeClaim").isAbsent()) {
            report(mysql.get("sidecarPVCs"), "the data volume is not a claim", "Use sidecarVolumes", out);
        }
        if (PsCluster.isEnabled(cluster.backup())) {
            checkPullSecrets(cluster.backup(), mysql, out);
        }
        if (cluster.runsOrchestrator()) {
            checkPullSecrets(cluster.toolkit(), mysql, out);
        }
    }

    private static void checkPullSecrets(Field sidecar, Field mysql, Findings out) {
        Field secrets = sidecar.get("imagePullSecrets");
        if (!secrets.isEmpty() && mysql.get("imagePullSecrets").isEmpty()) {
            report(
                    secrets,
                    "that image also runs in the servers' pods, which do not get it",
                    "Add it to mysql.imagePullSecrets",
                    out);
        }
    }

    private static void checkFeaturesOf12(PsCluster cluster, Findings out) {
        Field spec = cluster.spec();
        Field monitors = cluster.haproxy().get("sidecarResources");
        if (!cluster.hasFeaturesOf(1, 2)) {
            // Older CRDs prune the others, which is reported with unknown fields.
            Stream<String> gated = cluster.release().before(1, 2)
                    ? Stream.of("proxy.haproxy.startupProbe")
                    : Stream.of(
                            "proxy.haproxy.startupProbe",
                            "proxy.haproxy.sidecarResources",
                            "backup.encryptionKeySecret",
                            "pmm.customClusterName");
            gated.map(spec::at)
                    .filter(field -> !field.isEmpty())
                    .forEach(field ->
                            report(field, "it needs operator and crVersion 1.2.0", "Upgrade, or remove it", out));
            return;
        }
        monitors.forEachEntry((name, resources) -> {
            if (!name.equals(PsContainers.MONITOR)) {
                report(resources, "HAProxy's only such sidecar is " + PsContainers.MONITOR, "Use that name", out);
            }
        });
        if (spec.get("enableVolumeExpansion").isTrue()
                && spec.get("storageScaling").isPresent()
                && !spec.at("storageScaling.enableVolumeScaling").isTrue()) {
            report(
                    spec.get("enableVolumeExpansion"),
                    "a storageScaling block overrides it",
                    "Set storageScaling.enableVolumeScaling",
                    out);
        }
    }

    private static void report(Field field, String reason, String fix, Findings out) {
        out.at(field).problem("has no effect: %s", reason).fix("%s", fix);
    }
}
