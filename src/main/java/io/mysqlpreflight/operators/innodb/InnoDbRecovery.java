package io.mysqlpreflight.operators.innodb;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.Recovery;
import io.mysqlpreflight.rules.RuleSet;

/** MySQLBackup. There is no restore kind: a restore is a new cluster with {@code initDB}. */
final class InnoDbRecovery implements Recovery {

    /** The name label of the backups that a schedule's CronJob creates. */
    private static final String SCHEDULED = "mysql-innodbcluster-backup-task";

    @Override
    public Backup backup(Manifest manifest, Release release) {
        Field status = manifest.status();
        Field profileName = manifest.spec().get("backupProfileName");
        return new Backup(
                manifest,
                release,
                manifest.spec().get("clusterName"),
                profileName.isEmpty() ? profileName.asAbsent() : profileName,
                manifest.label("app.kubernetes.io/name").text().equals(SCHEDULED),
                switch (status.get("status").text()) {
                    case "Completed" -> Backup.State.SUCCEEDED;
                    case "Error" -> Backup.State.FAILED;
                    default -> Backup.State.UNFINISHED;
                },
                status.get("completionTime").instant());
    }

    /** Profiles stand in both kinds, so their rules are all among the operator's. */
    @Override
    public RuleSet rules() {
        return RuleSet.EMPTY;
    }
}
