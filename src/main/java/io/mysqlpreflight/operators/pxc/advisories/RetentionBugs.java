package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.scheduled;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.operators.pxc.S3Storages;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;
import java.util.function.Predicate;

/** Old backups that are not pruned, or are pruned against the manifest's word. */
final class RetentionBugs {

    private RetentionBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("retention-keep-in-storage", "1.18-1.19")
                        .see(ticket(1375))
                        .when("deleteFromStorage is false below crVersion 1.18", RetentionBugs::keptInStorage)
                        .warns("old backups are deleted from the storage all the same")
                        .workaround("Raise crVersion first"),
                bug("retention-old-labels", "1.16-1.19")
                        .see(github("pull/1823"))
                        .when(
                                "a schedule has a retention while crVersion is below 1.16",
                                at("crVersion", RetentionBugs::prunesByNewLabels))
                        .warns("new backups carry labels that pruning no longer looks for, and pile up")
                        .workaround("Raise crVersion"),
                bug("retention-folder", "<=1.9")
                        .fixedIn("1.10.0")
                        .see(ticket(842))
                        .when("keep is set and the bucket has a folder", pruned("s3.bucket", S3Storages::hasFolder))
                        .warns("old backups stay in the bucket")
                        .workaround("Prune with a lifecycle rule"),
                bug("retention-unverified-tls", "1.11-1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1205))
                        .when(
                                "keep is set and verifyTLS is false",
                                pruned(
                                        "verifyTLS",
                                        storage ->
                                                storage.block().get("verifyTLS").isFalse()))
                        .warns("deletion still verifies the certificate, and old Backups hang in Terminating")
                        .workaround("Prune with a lifecycle rule instead"),
                bug("retention-azure", "1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1229))
                        .when(
                                "keep is set on an Azure storage",
                                pruned("type", storage -> storage.type() == Storage.Type.AZURE))
                        .warns("old backups cannot be deleted")
                        .workaround("Prune with a lifecycle rule instead"),
                bug("retention-gcs", "<=1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1548))
                        .when("keep is set on Google Cloud Storage", pruned("s3.endpointUrl", S3Storages::isGoogles))
                        .warns("old backups stay in the bucket")
                        .workaround("Prune with a lifecycle rule"));
    }

    private static Advisory.Trigger<Database> pruned(String path, Predicate<Storage> condition) {
        return scheduled(RetentionBugs::prunes, path, condition);
    }

    private static boolean prunes(Schedule schedule) {
        return schedule.block()
                        .at("retention.count")
                        .or(schedule.block().get("keep"))
                        .intOr(0)
                > 0;
    }

    private static boolean prunesByNewLabels(Database database, PxcCluster cluster) {
        return !cluster.crAtLeast(16) && database.backups().schedules().stream().anyMatch(RetentionBugs::prunes);
    }

    private static void keptInStorage(Database database, Context context, Advisory.Hits hits) {
        for (Schedule schedule : database.backups().schedules()) {
            Field delete = schedule.block().at("retention.deleteFromStorage");
            if (delete.isFalse() && !PxcCluster.of(database).crAtLeast(18)) {
                hits.at(delete);
            }
        }
    }
}
