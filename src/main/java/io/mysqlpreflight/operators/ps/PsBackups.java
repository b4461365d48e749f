package io.mysqlpreflight.operators.ps;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.BackupSetup;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.Storages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The storages and schedules, the binlog server's bucket among them. */
public record PsBackups(PsCluster cluster) {

    /** By the value of a storage's {@code type}. */
    public static final Map<String, Storages.Provider> PROVIDERS = Map.of(
            "s3", Storages.Provider.S3,
            "azure", Storages.Provider.AZURE,
            "gcs",
                    new Storages.Provider(
                            Storage.Type.GCS, "gcs", "bucket", List.of("ACCESS_KEY_ID", "SECRET_ACCESS_KEY")));

    BackupSetup setup() {
        Field backup = cluster.backup();
        boolean enabled = PsCluster.isEnabled(backup);
        List<Schedule> schedules = new ArrayList<>();
        Set<String> inUse = new HashSet<>();
        for (Field entry : backup.get("schedule").items()) {
            Field cron = entry.get("schedule");
            // Before 1.1 schedules are validated even while backups are off. Empty cron text switches one off.
            boolean active = (enabled || cluster.release().before(1, 1)) && !cron.isEmpty();
            schedules.add(new Schedule(
                    entry,
                    entry.get("name"),
                    cron,
                    Schedule.Parser.ROBFIG_WITHOUT_EVERY,
                    entry.get("storageName"),
                    active));
            if (enabled && active) {
                inUse.add(entry.get("storageName").text());
            }
        }
        List<Storage> storages = new ArrayList<>(Storages.storages(backup, PROVIDERS, inUse));
        binlogStorage().ifPresent(storages::add);
        return new BackupSetup(backup, enabled, backup.get("image"), storages, schedules);
    }

    private Optional<Storage> binlogStorage() {
        Field block = cluster.binlogServer().get("storage");
        Field s3 = block.get("s3");
        if (!cluster.runsBinlogServer() || s3.isAbsent()) {
            return Optional.empty();
        }
        Optional<Reference> credentials = Storages.credentials(s3, Storages.Provider.S3, "no binlogs are kept");
        // The binlog server takes other schemes than backups do; ps.pitr-incomplete judges those.
        Field endpoint = s3.get("endpointUrl");
        Field httpEndpoint = endpoint.text().startsWith("http") ? endpoint : endpoint.implying("");
        return Optional.of(new Storage(
                "pitr.binlogServer", Storage.Type.S3, block, s3, s3.get("bucket"), httpEndpoint, credentials, true));
    }

    public static boolean isIncremental(Schedule schedule) {
        return schedule.block().get("type").text().equals("incremental");
    }
}
