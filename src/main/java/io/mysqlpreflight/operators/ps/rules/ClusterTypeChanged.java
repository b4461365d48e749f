package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;

/** The operator compares the type with the running StatefulSet's, except while the cluster is paused. */
final class ClusterTypeChanged implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "ps.cluster-type-changed",
                    "mysql.clusterType changes on a cluster that is not paused.",
                    "Every reconcile fails until the type is put back.",
                    "Pause the cluster, change the type, and resume it in a further update.")
            .on("ps", "0.12-1.2");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        String was = PsCluster.of(before).clusterType().text();
        Field type = PsCluster.of(after).clusterType();
        boolean wasValid = was.equals(PsCluster.ASYNC) || was.equals(PsCluster.GROUP_REPLICATION);
        if (wasValid && !was.equals(type.text()) && !after.paused().isTrue()) {
            // A cluster in error may be one on which an earlier change is being taken back.
            out.at(type)
                    .certainIf(!before.isFailing())
                    .problem(
                            "changes from %s to %s, which the operator refuses unless the cluster is paused, so every reconcile fails",
                            was, type.text())
                    .fix("Set spec.pause, change the type, and only then clear spec.pause");
        }
    }
}
