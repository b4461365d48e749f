package io.mysqlpreflight.operators.pxc.restore;

import static io.mysqlpreflight.operators.pxc.Upstream.github;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.pxc.S3Storages;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.backup.BackupRule;
import java.util.List;

/** Bugs in particular releases that break one backup. */
final class BackupAdvisories {

    private BackupAdvisories() {}

    static List<Rule<Backup>> all() {
        return List.of(
                Advisory.<Backup>named("advisory.pxc-backup-job-without-secret")
                        .in("pxc", "<=1.14")
                        .fixedIn("1.18.0")
                        .see(github("issues/1687"))
                        .when(
                                "the S3 storage has no credentialsSecret",
                                BackupRule.onStorage(BackupAdvisories::reliesOnARole))
                        .warns("the Job names an empty Secret and is refused, so no backup is taken until it has one")
                        .workaround("Name a Secret with access keys"),
                Advisory.<Backup>named("advisory.pxc-backup-script-without-secret")
                        .in("pxc", "1.15-1.17")
                        .fixedIn("1.18.0")
                        .see(github("pull/2144"))
                        .when(
                                "the S3 storage has no credentialsSecret",
                                BackupRule.onStorage(BackupAdvisories::reliesOnARole))
                        .warns("the upload uses empty keys in place of the IAM role, and fails")
                        .workaround("Name a Secret with access keys"),
                Advisory.<Backup>named("advisory.pxc-backup-job-aws-region")
                        .in("pxc", "1.17")
                        .fixedIn("1.18.0")
                        .see(github("pull/2120"))
                        .when(
                                "the S3 storage has a region and no endpointUrl",
                                BackupRule.onStorage(S3Storages::needsRegionalEndpoint))
                        .warns("the Job asks the global endpoint, and fails on its redirect")
                        .workaround("Set endpointUrl to https://s3.REGION.amazonaws.com"),
                Advisory.<Backup>named("advisory.pxc-backup-behind-failed-job")
                        .in("pxc", "1.13-1.14")
                        .fixedIn("1.15.0")
                        .see(github("pull/1756"))
                        .when(
                                "this Backup failed, and backup.allowParallel is false",
                                BackupAdvisories::findFailedAhead)
                        .warns("its Job counts as running, and later backups never start")
                        .workaround("Delete the failed Backup"));
    }

    private static boolean reliesOnARole(Storage storage) {
        return S3Storages.lacksKeys(storage)
                && storage.block().at("containerOptions.env").isEmpty();
    }

    private static void findFailedAhead(Backup backup, Context context, Advisory.Hits hits) {
        boolean queued = hits.known(context.database(backup.cluster().text()))
                .filter(source -> source.spec().at("backup.allowParallel").isFalse())
                .isPresent();
        if (queued && BackupRule.isPending(backup, context)) {
            hits.known(context.backups()).orElse(List.of()).stream()
                    .filter(other -> other.state() == Backup.State.FAILED
                            && other.cluster().text().equals(backup.cluster().text()))
                    .findFirst()
                    .ifPresent(failed -> hits.at(backup.cluster(), failed.name()));
        }
    }
}
