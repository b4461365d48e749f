package io.mysqlpreflight.operators.pxc.restore;

import static io.mysqlpreflight.operators.pxc.Upstream.ticket;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.pxc.S3Storages;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.backup.BackupRule;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Bugs in particular releases that keep a Backup's finalizer from deleting its files. */
final class DeletionAdvisories {

    private static final Set<String> FINALIZERS = Set.of(FinalizerUnknown.OLD, FinalizerUnknown.NEW);
    private static final String BY_HAND = "Leave the finalizer out and delete the files yourself";

    private DeletionAdvisories() {}

    static List<Rule<Backup>> all() {
        return List.of(
                Advisory.<Backup>named("advisory.pxc-delete-backup-claim")
                        .in("pxc", "1.9")
                        .fixedIn("1.10.0")
                        .see(ticket(871))
                        .when(
                                "the finalizer is set on a backup to a claim",
                                deleting(storage -> storage.type() == Storage.Type.VOLUME))
                        .warns("the Backup cannot be deleted")
                        .workaround(BY_HAND),
                Advisory.<Backup>named("advisory.pxc-delete-backup-folder")
                        .in("pxc", "1.9")
                        .fixedIn("1.10.0")
                        .see(ticket(842))
                        .when("the finalizer is set and the bucket has a folder", deleting(S3Storages::hasFolder))
                        .warns("deleting the Backup leaves its files")
                        .workaround(BY_HAND),
                Advisory.<Backup>named("advisory.pxc-delete-backup-unverified-tls")
                        .in("pxc", "1.11-1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1205))
                        .when(
                                "the finalizer is set and verifyTLS is false",
                                deleting(storage ->
                                        storage.block().get("verifyTLS").isFalse()))
                        .warns("deletion still verifies the certificate, and fails")
                        .workaround(BY_HAND),
                Advisory.<Backup>named("advisory.pxc-delete-backup-azure")
                        .in("pxc", "1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1229))
                        .when(
                                "the finalizer is set on a backup to Azure",
                                deleting(storage -> storage.type() == Storage.Type.AZURE))
                        .warns("its files cannot be deleted")
                        .workaround(BY_HAND),
                Advisory.<Backup>named("advisory.pxc-delete-backup-gcs")
                        .in("pxc", "<=1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1548))
                        .when(
                                "the finalizer is set on a backup to Google Cloud Storage",
                                deleting(S3Storages::isGoogles))
                        .warns("deleting the Backup leaves its files")
                        .workaround(BY_HAND));
    }

    /** For scheduled backups the cluster's own advisories say it once, and not at every run. */
    private static Advisory.Trigger<Backup> deleting(Predicate<Storage> condition) {
        Advisory.Trigger<Backup> onStorage = BackupRule.onStorage(condition);
        return (backup, context, hits) -> {
            if (!backup.scheduled()
                    && backup.manifest().metadata().get("finalizers").texts().stream()
                            .anyMatch(FINALIZERS::contains)) {
                onStorage.find(backup, context, hits);
            }
        };
    }
}
