package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.operators.innodb.adapter.Profile;
import io.mysqlpreflight.operators.innodb.adapter.StorageType;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.RuleSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Bugs of particular releases in backups, schedules and restores. */
final class BackupAdvisories {

    private static final String COMMIT = InnoDbRules.REPOSITORY + "/commit/";

    private BackupAdvisories() {}

    static RuleSet all() {
        return RuleSet.union(
                RuleSet.forDatabases(List.of(scheduleEdit(), profileRename(), volumeDump())),
                RuleSet.forEveryKind(List.of(dumpOptions())));
    }

    private static Advisory<Database> scheduleEdit() {
        return Advisory.<Database>named("advisory.innodb-schedule-edit")
                .in("innodb", "2.0.9-2.1.1")
                .fixedIn("2.1.2")
                .see(InnoDbRules.REPOSITORY + "/pull/29")
                .when(
                        "it keeps its name and backupProfileName while the schedules change",
                        BackupAdvisories::findKeptSchedules)
                .warns("an assertion fails and no CronJob is updated")
                .workaround("Rename the schedule");
    }

    private static void findKeptSchedules(Database after, Context context, Advisory.Hits hits) {
        Optional<Database> before = context.before().filter(old -> Edits.changed(old, after, "backupSchedules"));
        if (before.isEmpty()) {
            return;
        }
        Map<String, Field> oldSchedules = Edits.byName(before.get().spec().get("backupSchedules"));
        for (Schedule schedule : after.backups().schedules()) {
            Field old = oldSchedules.get(schedule.name().text());
            String profile = schedule.storage().text();
            if (old != null
                    && !profile.isEmpty()
                    && old.get("backupProfileName").text().equals(profile)) {
                hits.at(schedule.block(), "schedule " + schedule.name().text());
            }
        }
    }

    private static Advisory<Database> profileRename() {
        return Advisory.<Database>named("advisory.innodb-profile-rename")
                .in("innodb", "<=2.0.8")
                .fixedIn("2.0.9")
                .see(COMMIT + "67d1926e7051db7b3e8297b837a5616660583d6f")
                .when("a profile that a schedule used is renamed or removed", BackupAdvisories::findLostProfiles)
                .warns("the old schedule cannot be read and no CronJob is updated")
                .workaround("Keep the old profile until the schedules have changed");
    }

    private static void findLostProfiles(Database after, Context context, Advisory.Hits hits) {
        context.before().ifPresent(before -> {
            Set<String> lost =
                    new HashSet<>(Edits.byName(before.backups().block()).keySet());
            lost.removeAll(Edits.byName(after.backups().block()).keySet());
            for (Schedule schedule : before.backups().schedules()) {
                if (lost.remove(schedule.storage().text())) {
                    hits.at(after.backups().block(), schedule.storage().text());
                }
            }
        });
    }

    private static Advisory<Database> volumeDump() {
        return Advisory.<Database>named("advisory.innodb-volume-dump")
                .in("innodb", "2.0.9-2.1.0")
                .fixedIn("2.1.1")
                .see(COMMIT + "41602e246ba810f39ddf1b01381866fb91514136")
                .when("initDB loads a dump from a volume", (database, context, hits) -> {
                    Field claim = StorageType.VOLUME.in(
                            InitDb.pendingIn(database.manifest()).at("dump.storage"));
                    if (!claim.isEmpty()) {
                        hits.at(claim);
                    }
                })
                .denies("the sidecar loses the path, loads nothing, and the cluster never forms")
                .workaround("Load it from object storage");
    }

    private static Advisory<Subject> dumpOptions() {
        return Advisory.<Subject>named("advisory.innodb-dump-options")
                .in("innodb", "<=2.0.6")
                .fixedIn("2.0.7")
                .see(COMMIT + "5ceb476ae532a3b832b1784426aaba76009fab96")
                .when(
                        "a profile has dumpOptions",
                        (subject, context, hits) -> Profile.allIn(subject.spec()).stream()
                                .map(profile -> profile.method().get("dumpOptions"))
                                .filter(options -> !options.isEmpty())
                                .forEach(hits::at))
                .warns("they are ignored and everything is dumped")
                .workaround("Run MySQL Shell yourself");
    }
}
