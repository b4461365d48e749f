package io.mysqlpreflight.operators.ps.restore;

import static io.mysqlpreflight.operators.ps.Upstream.pull;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.operators.percona.DefaultsFile;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.backup.BackupRule;
import java.util.List;

/** Bugs in particular releases that break one backup. */
final class BackupAdvisories {

    private BackupAdvisories() {}

    static List<Rule<Backup>> all() {
        return List.of(defaultsFile(), duringRestore());
    }

    private static Advisory<Backup> defaultsFile() {
        return Advisory.<Backup>named("advisory.ps-backup-defaults-file")
                .in("ps", "0.12-1.2")
                .see(pull(1468))
                .when("xtrabackup is given --defaults-file", (backup, context, hits) -> {
                    if (BackupRule.isPending(backup, context)) {
                        DefaultsFile.findIn(
                                backup.spec()
                                        .at("containerOptions.args.xtrabackup")
                                        .items(),
                                hits);
                    }
                })
                .warns("it is not passed first, so xtrabackup refuses it and no backup is taken")
                .workaround("Pass the file's options as arguments");
    }

    private static Advisory<Backup> duringRestore() {
        return Advisory.<Backup>named("advisory.ps-backup-during-restore")
                .in("ps", "0.12-1.1")
                .fixedIn("1.2.0")
                .see(pull(1284))
                .when("a restore into the cluster is running", BackupAdvisories::runningRestore)
                .warns("the backup fails, or copies servers that are half restored")
                .workaround("Wait for the restore to finish");
    }

    private static void runningRestore(Backup backup, Context context, Advisory.Hits hits) {
        if (BackupRule.isPending(backup, context)) {
            hits.known(context.restores())
                    .flatMap(restores ->
                            BackupRefused.runningInto(backup.cluster().text(), restores))
                    .ifPresent(restore -> hits.at(backup.cluster(), restore.name()));
        }
    }
}
