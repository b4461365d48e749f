package io.mysqlpreflight.operators.ps.advisories;

import static io.mysqlpreflight.operators.ps.Upstream.advisory;
import static io.mysqlpreflight.operators.ps.Upstream.docs;
import static io.mysqlpreflight.operators.ps.Upstream.pull;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.DefaultsFile;
import io.mysqlpreflight.operators.ps.PsBackups;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.schedules.Cron;
import java.util.List;
import java.util.function.BiPredicate;

/** Known bugs that a cluster's backup settings trigger. */
final class BackupBugs {

    /** A scheduled Backup's name has this much of its storage's. */
    private static final int STORAGE_PART = 16;

    /** Keeps the work linear in a manifest with an absurd number of schedules. */
    private static final int MOST_COMPARED = 16;

    private BackupBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                advisory("no-backup-block", "1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1386))
                        .when("there is no backup block", (database, context, hits) -> {
                            if (database.backups().block().isAbsent()) {
                                hits.at(database.backups().block());
                            }
                        })
                        .denies("every status update panics, and the database runs unmanaged")
                        .workaround("Add backup: {enabled: false}"),
                advisory("gcs-keys", "0.12-1.0")
                        .fixedIn("1.1.0")
                        .see(pull(1194))
                        .when("a gcs storage's Secret has no AWS_ACCESS_KEY_ID", BackupBugs::gcsWithoutAwsKeys)
                        .warns("the check before a backup or restore reads that key, and a private bucket denies it")
                        .workaround("Repeat the keys as AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY"),
                advisory("schedules-collide", "0.12-1.2")
                        .see(docs("backups-scheduled"))
                        .when(
                                "this schedule is due at the same time as another on its storage",
                                (database, context, hits) -> eachPair(database, hits, BackupBugs::shareTimeAndStorage))
                        .warns("both write to one path and can corrupt each other")
                        .workaround("Give each its own minute, or its own storage and prefix"),
                advisory("schedule-names-collide", "0.12")
                        .fixedIn("1.0.0")
                        .see(pull(1114))
                        .when(
                                "two schedules have one cron text and storages whose names begin alike",
                                (database, context, hits) -> eachPair(database, hits, BackupBugs::shareBackupName))
                        .warns("their Backups get one name, and only one is taken")
                        .workaround("Give each its own minute"),
                advisory("defaults-file-order", "0.12-1.2")
                        .see(pull(1468))
                        .when("--defaults-file is among a storage's xtrabackup arguments", BackupBugs::defaultsFile)
                        .warns("it is not passed first, as xtrabackup demands, so backups and restores fail")
                        .workaround("Pass the file's options as arguments"),
                advisory("configuration-without-header", "1.1-1.2")
                        .see(pull(1294))
                        .when(
                                "backups are on and the configuration has an option before any section header",
                                BackupBugs::optionBeforeHeader)
                        .warns("xtrabackup is given that text as a file of its own and refuses it, so backups fail")
                        .workaround("Begin it with [mysqld]"));
    }

    private static void gcsWithoutAwsKeys(Database database, Context context, Advisory.Hits hits) {
        for (Storage storage : database.backups().storages()) {
            storage.credentials()
                    .filter(credentials -> storage.type() == Storage.Type.GCS
                            && database.backups().enabled())
                    .ifPresent(credentials -> hits.known(context.cluster()
                                    .secret(
                                            database.namespace(),
                                            credentials.name().text()))
                            .filter(secret -> !secret.hasKey("AWS_ACCESS_KEY_ID"))
                            .ifPresent(secret -> hits.at(credentials.name(), secret.name())));
        }
    }

    /** Reports each schedule that clashes with an earlier one, and names that one. */
    private static void eachPair(Database database, Advisory.Hits hits, BiPredicate<Schedule, Schedule> clash) {
        List<Schedule> schedules = database.backups().schedules().stream()
                .filter(Schedule::enabled)
                .toList();
        for (int i = 1; i < schedules.size(); i++) {
            Schedule schedule = schedules.get(i);
            schedules.subList(Math.max(0, i - MOST_COMPARED), i).stream()
                    .filter(earlier -> clash.test(earlier, schedule))
                    .findFirst()
                    .ifPresent(earlier -> hits.at(
                            schedule.cron(),
                            earlier.name().text() + " and " + schedule.name().text()));
        }
    }

    /** A full and an incremental backup have different paths. */
    private static boolean shareTimeAndStorage(Schedule one, Schedule other) {
        return one.storage().text().equals(other.storage().text())
                && PsBackups.isIncremental(one) == PsBackups.isIncremental(other)
                && Cron.of(one.cron().text())
                        .flatMap(first -> Cron.of(other.cron().text()).map(first::coincidesWith))
                        .orElse(false);
    }

    private static boolean shareBackupName(Schedule one, Schedule other) {
        String storage = one.storage().text();
        return one.cron().text().equals(other.cron().text())
                && !storage.equals(other.storage().text())
                && storage.regionMatches(0, other.storage().text(), 0, STORAGE_PART);
    }

    private static void defaultsFile(Database database, Context context, Advisory.Hits hits) {
        for (Storage storage : database.backups().storages()) {
            DefaultsFile.findIn(
                    storage.block().at("containerOptions.args.xtrabackup").items(), hits);
        }
    }

    private static void optionBeforeHeader(Database database, Context context, Advisory.Hits hits) {
        Field configuration = database.mysql().configuration().field();
        if (!configuration.isEmpty()
                && database.backups().enabled()
                && PsCluster.of(database).hasFeaturesOf(1, 1)
                && MyCnf.of(configuration).options().stream()
                        .anyMatch(option -> option.section().isEmpty())) {
            hits.at(configuration);
        }
    }
}
