package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** An upgraded CRD accepts fields at once, but the operator acts on them only from some release or crVersion. */
final class SettingTooNew implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.setting-too-new",
                    "A field needs a newer crVersion, or a newer operator, than the cluster has.",
                    "The setting has no effect.",
                    "Upgrade the operator and raise crVersion, or remove the field.")
            .on("pxc");

    /** Paths that came with release 1.{@code minor}, and whether crVersion must have reached it too. */
    private record Arrival(int minor, boolean followsCrVersion, List<String> paths) {}

    private static final List<Arrival> ARRIVALS = List.of(
            crVersion(9, "pxc.envVarsSecret haproxy.envVarsSecret proxysql.envVarsSecret pxc.replicationChannels"),
            crVersion(
                    11,
                    "pxc.hookScript haproxy.hookScript proxysql.hookScript logcollector.hookScript backup.backoffLimit"),
            crVersion(
                    14,
                    "haproxy.exposePrimary.type haproxy.exposeReplicas.type proxysql.expose.type pxc.expose.externalTrafficPolicy"),
            crVersion(15, "haproxy.exposeReplicas.onlyReaders unsafeFlags.pxcSize unsafeFlags.proxySize"),
            crVersion(16, "initContainer.containerSecurityContext backup.activeDeadlineSeconds"),
            crVersion(
                    18,
                    "pmm.customClusterName haproxy.exposePrimary.loadBalancerClass haproxy.exposeReplicas.loadBalancerClass"),
            crVersion(18, "proxysql.expose.loadBalancerClass pxc.expose.loadBalancerClass"),
            crVersion(19, "pxc.mysqlAllocator haproxy.healthCheck proxysql.scheduler.enabled tls.certValidityDuration"),
            crVersion(19, "pxc.extraPVCs haproxy.extraPVCs proxysql.extraPVCs"),
            operator(10, "pxc.sidecarVolumes pxc.sidecarPVCs"),
            operator(14, "initContainer.image initContainer.resources pxc.topologySpreadConstraints pxc.lifecycle"),
            operator(
                    15,
                    "pxc.volumeSpec.persistentVolumeClaim.dataSource pxc.volumeSpec.persistentVolumeClaim.dataSourceRef"),
            operator(16, "users"));

    private static Arrival crVersion(int minor, String paths) {
        return new Arrival(minor, true, List.of(paths.split(" ", -1)));
    }

    private static Arrival operator(int minor, String paths) {
        return new Arrival(minor, false, List.of(paths.split(" ", -1)));
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        for (Arrival arrival : ARRIVALS) {
            boolean operatorLags = !cluster.operatorAtLeast(arrival.minor())
                    && database.release().isCertain();
            if (operatorLags
                    || (arrival.followsCrVersion() && cluster.crVersion().before(1, arrival.minor()))) {
                check(arrival, cluster, operatorLags, out);
            }
        }
    }

    private static void check(Arrival arrival, PxcCluster cluster, boolean operatorLags, Findings out) {
        for (String path : arrival.paths()) {
            Field setting = cluster.spec().at(path);
            if (Settings.asksForSomething(setting) && cluster.uses(path)) {
                String lagging =
                        operatorLags ? "the operator is " + cluster.release() : "crVersion is " + cluster.crVersion();
                out.at(setting)
                        .problem("has no effect before 1.%d, and %s", arrival.minor(), lagging)
                        .fix("%s, or remove it", operatorLags ? "Upgrade the operator" : "Raise spec.crVersion");
            }
        }
    }
}
