package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.BackupSetup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.ps.PsBackups;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Set;

/** Conditions under which every Backup that a schedule creates ends in Error, or none is as the schedule says. */
final class ScheduledBackupsFail implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "ps.scheduled-backups",
                    "A schedule cannot give a backup: backups are off, there is no source pod or no credentials, or an incremental one has no base.",
                    "The cluster is ready and each scheduled Backup ends in Error.",
                    "Enable backups, name backup.sourcePod when there is no orchestrator, and schedule full backups to the same storage.")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PsCluster cluster = PsCluster.of(database);
        BackupSetup backups = database.backups();
        if (backups.schedules().stream().allMatch(schedule -> schedule.cron().isEmpty())) {
            return;
        }
        if (!backups.enabled()) {
            out.at(cluster.backup().get("enabled"))
                    .problem("is not true, so every scheduled backup fails")
                    .fix("Set it to true, or remove the schedules");
            return;
        }
        checkSource(cluster, database.servers(), out);
        Set<String> scheduled = Storages.namedBy(backups.schedules(), Schedule::enabled);
        for (Storage storage : backups.storages()) {
            if (scheduled.contains(storage.name()) && Storages.lacksCredentials(storage)) {
                out.at(storage.settings().get("credentialsSecret"))
                        .problem(
                                "is not set, and this operator cannot use a pod's cloud role, so every backup to \"%s\" fails",
                                storage.name())
                        .fix("Name a Secret with the keys");
            }
        }
        checkBases(backups.schedules(), out);
    }

    private static void checkSource(PsCluster cluster, Workload servers, Findings out) {
        Field source = cluster.backup().get("sourcePod");
        String prefix = servers.name().text() + "-";
        if (source.isEmpty() && cluster.needsSourcePod()) {
            out.at(source)
                    .problem(
                            "is not set, and without the orchestrator nothing picks a server, so every scheduled backup fails")
                    .fix("Name a replica, such as %s1", prefix);
        } else if (!source.isEmpty() && !cluster.hasServer(source.text())) {
            out.at(source)
                    .problem(
                            "\"%s\" is none of this cluster's %d servers, so every scheduled backup fails",
                            source.text(), servers.size())
                    .fix("Name one, such as %s0", prefix);
        }
    }

    private static void checkBases(List<Schedule> schedules, Findings out) {
        Set<String> based =
                Storages.namedBy(schedules, schedule -> schedule.enabled() && !PsBackups.isIncremental(schedule));
        for (Schedule schedule : schedules) {
            String storage = schedule.storage().text();
            if (schedule.enabled() && PsBackups.isIncremental(schedule) && !based.contains(storage)) {
                out.at(schedule.block().get("type"))
                        .problem(
                                "is incremental, but no schedule takes a full backup to \"%s\", so it fails or builds one endless chain",
                                storage)
                        .fix("Add a full schedule for that storage");
            }
        }
    }
}
