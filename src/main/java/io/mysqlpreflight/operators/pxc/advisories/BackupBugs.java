package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.scheduled;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.operators.pxc.S3Storages;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** Scheduled backups that fail. */
final class BackupBugs {

    private static final int NAME_PART = 16;
    /** "cron-", the dashes, a time of up to 14 digits and a hash of 5. */
    private static final int FIXED_NAME_LENGTH = 27;
    /** The least number with five digits in base 32. */
    private static final long LEAST_USABLE_CHECKSUM = 1 << 20;

    private BackupBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("backup-name-too-long", "1.16.0")
                        .fixedIn("1.16.1")
                        .see(github("pull/1923"))
                        .when(
                                "the storage's name goes into each Backup's name twice, past 63 characters",
                                BackupBugs::longNames)
                        .warns("scheduled backups fail")
                        .workaround("Give the storage a shorter name"),
                bug("backup-region-endpoint", "1.17")
                        .fixedIn("1.18.0")
                        .see(github("issues/2066"))
                        .when(
                                "an AWS region is set without endpointUrl",
                                scheduled(Schedule::enabled, "s3.endpointUrl", S3Storages::needsRegionalEndpoint))
                        .warns("backups go to the global endpoint and fail on its redirect")
                        .workaround("Set https://s3.<region>.amazonaws.com"),
                bug("backup-iam-role", "<=1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1382))
                        .when(
                                "an S3 storage has no credentialsSecret",
                                scheduled(Schedule::enabled, "s3.credentialsSecret", S3Storages::lacksKeys))
                        .warns("backups cannot use an IAM role and fail")
                        .workaround("Name a Secret with access keys"),
                bug("backup-serial-stuck", "1.13-1.14")
                        .fixedIn("1.15.0")
                        .see(ticket(1416))
                        .when(
                                "backup.allowParallel is false",
                                at(
                                        "backup.allowParallel",
                                        (database, cluster) -> database.backups()
                                                .block()
                                                .get("allowParallel")
                                                .isFalse()))
                        .warns("one failed backup can block every later one")
                        .workaround("Delete failed Backups promptly"),
                bug("backup-schedule-checksum", "1.9-1.19")
                        .see(github("blob/v1.19.0/pkg/naming/backup.go"))
                        .when("the schedule's checksum is too short for the Backup's name", BackupBugs::shortChecksums)
                        .denies("the operator crashes each time that the backup is due")
                        .workaround("Move the schedule by a minute"),
                bug("backup-twin-schedules", "1.9-1.19")
                        .see(ticket(1065))
                        .when("two schedules have the same time and storage", BackupBugs::twins)
                        .warns("their Backups get the same name, and one is lost")
                        .workaround("Move one of them by a few minutes"),
                bug("backup-namesake", "1.9-1.13")
                        .fixedIn("1.14.0")
                        .see(ticket(1333))
                        .when("a cluster of the same name exists in another namespace", BackupBugs::namesakes)
                        .warns("an operator that watches both drops one cluster's schedules")
                        .workaround("Use a name that is unique across namespaces"));
    }

    private static void longNames(Database database, Context context, Advisory.Hits hits) {
        for (Schedule schedule : database.backups().schedules()) {
            String storage = schedule.storage().text();
            int cut = Math.min(database.name().length(), NAME_PART) + Math.min(storage.length(), NAME_PART);
            if (FIXED_NAME_LENGTH + cut + storage.length() > Manifest.LONGEST_LABEL) {
                hits.at(schedule.storage(), storage);
            }
        }
    }

    private static void shortChecksums(Database database, Context context, Advisory.Hits hits) {
        for (Schedule schedule : database.backups().schedules()) {
            CRC32 checksum = new CRC32();
            checksum.update(schedule.cron().text().getBytes(StandardCharsets.UTF_8));
            if (checksum.getValue() < LEAST_USABLE_CHECKSUM && !schedule.cron().isEmpty()) {
                hits.at(schedule.cron(), schedule.cron().text());
            }
        }
    }

    private static void twins(Database database, Context context, Advisory.Hits hits) {
        Set<List<String>> seen = new HashSet<>();
        for (Schedule schedule : database.backups().schedules()) {
            if (!seen.add(List.of(schedule.cron().text(), schedule.storage().text()))) {
                hits.at(schedule.cron(), schedule.name().text());
            }
        }
    }

    private static void namesakes(Database database, Context context, Advisory.Hits hits) {
        if (database.backups().schedules().isEmpty()) {
            return;
        }
        hits.known(context.cluster().list(context.kind(), ClusterState.ALL_NAMESPACES)).orElse(List.of()).stream()
                .filter(other -> other.name().equals(database.name())
                        && !other.namespace().equals(database.namespace()))
                .findAny()
                .ifPresent(other -> hits.at(database.manifest().nameField()));
    }
}
