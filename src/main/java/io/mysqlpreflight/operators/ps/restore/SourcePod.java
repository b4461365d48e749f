package io.mysqlpreflight.operators.ps.restore;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.backup.BackupRule;

/** The operator asks Orchestrator for a replica to copy from, unless it is told which pod to use. */
final class SourcePod implements BackupRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "backup.ps-source-pod",
                    "sourcePod is not a server of the cluster, or is missing where there is no Orchestrator to"
                            + " choose one.",
                    "The backup ends in Error. It warns on 0.12, which tries again.",
                    "Set sourcePod to one of the cluster's MySQL pods.")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Backup backup, Database source, Context context, Findings out) {
        PsCluster cluster = PsCluster.of(source);
        Field own = backup.spec().get("sourcePod");
        String pod = own.or(cluster.backup().get("sourcePod")).text();
        Workload servers = source.servers();
        Findings.Draft finding = out.at(own).certainIf(backup.waits() != Backup.Waits.FOR_SETUP);
        if (pod.isEmpty() && cluster.needsSourcePod()) {
            finding.problem(
                            "is not set, and %s has no Orchestrator to choose a server; the backup would end in Error",
                            source.name())
                    .fix("Name a pod, such as %s-1", servers.name().text());
        } else if (!pod.isEmpty() && !cluster.hasServer(pod)) {
            finding.problem(
                            "%s is not one of the %d servers of %s, so no backup would be taken",
                            pod, servers.size(), source.name())
                    .fix("Name a pod, such as %s-0", servers.name().text());
        }
    }
}
