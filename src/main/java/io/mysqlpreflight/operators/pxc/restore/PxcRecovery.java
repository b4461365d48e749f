package io.mysqlpreflight.operators.pxc.restore;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.percona.restore.PerconaRecovery;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.RuleSet;
import io.mysqlpreflight.rules.backup.ClusterNotReady;
import io.mysqlpreflight.rules.restore.RestoreRules;
import java.util.List;

/** The Backup and Restore kinds of Percona XtraDB Cluster. */
public final class PxcRecovery extends PerconaRecovery {

    private static final List<String> SYSTEM_USERS =
            List.of("root", "operator", "monitor", "xtrabackup", "replication", "clustercheck");

    public PxcRecovery() {
        super("pxcCluster", SYSTEM_USERS);
    }

    /** Release 1.8 never looks at a Backup again, and from 1.17 a fault in the cluster's backup section fails it. */
    @Override
    protected Backup.Waits waits(Release release) {
        if (release.before(1, 9)) {
            return Backup.Waits.FOR_NOTHING;
        }
        return release.before(1, 17) ? Backup.Waits.FOR_SETUP : Backup.Waits.FOR_CLUSTER;
    }

    @Override
    public RuleSet rules() {
        return RuleSet.union(
                RestoreRules.following(new PxcProcedure()),
                RuleSet.forRestores(List.of(
                        new TargetPaused(),
                        new SourceUnreadable(),
                        new StorageCertificate(),
                        new PointMalformed(),
                        new PointIgnored(),
                        new BinlogStorage(),
                        new BinlogGap(),
                        new JobResources(),
                        new InternalCertificateMissing(),
                        new ShortWait())),
                RuleSet.forRestores(RestoreAdvisories.all()),
                RuleSet.forRestores(ReplayAdvisories.all()),
                RuleSet.forBackups(List.of(
                        new ClusterNotReady(cluster -> PxcCluster.of(cluster).allowsUnsafe("backupIfUnhealthy")),
                        new JobNameTaken(),
                        new FinalizerUnknown())),
                RuleSet.forBackups(BackupAdvisories.all()),
                RuleSet.forBackups(DeletionAdvisories.all()));
    }
}
