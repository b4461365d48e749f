package io.mysqlpreflight.operators.ps.restore;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.percona.restore.PerconaRecovery;
import io.mysqlpreflight.operators.ps.SystemUsers;
import io.mysqlpreflight.rules.RuleSet;
import io.mysqlpreflight.rules.backup.ClusterNotReady;
import io.mysqlpreflight.rules.restore.RestoreRules;
import java.util.List;

/** The Backup and Restore kinds of Percona Server for MySQL. */
public final class PsRecovery extends PerconaRecovery {

    public PsRecovery() {
        super("clusterName", SystemUsers.ALL);
    }

    @Override
    protected Field pointInTime(Field spec, Release release) {
        Field pitr = spec.get("pitr");
        return release.atLeast(1, 1) ? pitr : pitr.asAbsent();
    }

    /** From 1.0 a Backup in Error stays so. */
    @Override
    protected Backup.Waits waits(Release release) {
        return release.atLeast(1, 0) ? Backup.Waits.FOR_NOTHING : Backup.Waits.FOR_SETUP;
    }

    @Override
    public RuleSet rules() {
        return RuleSet.union(
                RestoreRules.following(new PsProcedure()),
                RuleSet.forRestores(List.of(
                        new SourceUnreadable(), new BackupEncoding(), new PointMalformed(), new BinlogServerMissing())),
                RuleSet.forRestores(RestoreAdvisories.all()),
                RuleSet.forBackups(List.of(
                        new ClusterNotReady(cluster -> cluster.spec()
                                .at("unsafeFlags.backupNonReadyCluster")
                                .isTrue()),
                        new BackupRefused(),
                        new SourcePod(),
                        new IncrementalBase())),
                RuleSet.forBackups(BackupAdvisories.all()));
    }
}
