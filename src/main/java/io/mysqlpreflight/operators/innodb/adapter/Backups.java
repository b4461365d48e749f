package io.mysqlpreflight.operators.innodb.adapter;

import static io.mysqlpreflight.operators.innodb.adapter.ClusterAdapter.MYSQL_USER;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.BackupSetup;
import io.mysqlpreflight.model.GeneratedObject;
import io.mysqlpreflight.model.Pod;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.model.Workload;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A cluster's backup profiles and schedules, and the Jobs and CronJobs made from them. */
final class Backups {

    private static final Version RUN_AS_MYSQL = Version.of("2.0.8");

    private final Manifest cluster;
    private final Release release;
    private final List<Profile> profiles;
    private final List<Field> schedules;

    Backups(Manifest cluster, Release release) {
        this.cluster = cluster;
        this.release = release;
        this.profiles = Profile.allIn(cluster.spec());
        this.schedules = cluster.spec().get("backupSchedules").items();
    }

    BackupSetup setup() {
        Field block = cluster.spec().get("backupProfiles");
        Set<String> scheduled = new HashSet<>();
        List<Schedule> models = new ArrayList<>();
        for (Field item : schedules) {
            Field profileName = item.get("backupProfileName");
            boolean enabled = !item.get("enabled").isFalse();
            Field storage = profileName.isEmpty() ? profileName.asAbsent() : profileName;
            models.add(new Schedule(
                    item, item.get("name"), item.get("schedule"), Schedule.Parser.KUBERNETES, storage, enabled));
            if (enabled) {
                scheduled.add(profileName
                        .orImplied("schedule " + item.get("name").text())
                        .text());
            }
        }
        List<Storage> storages = profiles.stream()
                .map(profile -> storage(profile, scheduled.contains(profile.name())))
                .toList();
        return new BackupSetup(block, true, block.asAbsent(), storages, models);
    }

    private static Storage storage(Profile profile, boolean inUse) {
        Optional<Reference> credentials =
                profile.dependency().filter(reference -> reference.kind().equals(Kind.SECRET));
        return StorageType.model(profile.name(), profile.storage(), credentials, inUse);
    }

    /** The claims that backups are written to. The Secrets of the other storages stand on the storages. */
    List<Reference> claims() {
        return profiles.stream()
                .flatMap(profile -> profile.dependency().stream())
                .filter(reference -> reference.kind().equals(Kind.CLAIM))
                .toList();
    }

    List<GeneratedObject> cronJobs() {
        List<GeneratedObject> cronJobs = new ArrayList<>();
        for (Field schedule : schedules) {
            Assembly spec = Assembly.at(schedule).copying(schedule, "schedule");
            if (release.version().atLeast(Feature.SCHEDULE_TIME_ZONES)
                    && !schedule.get("timeZone").isEmpty()) {
                spec.copying(schedule, "timeZone");
            }
            Field name = schedule.get("name");
            cronJobs.add(new GeneratedObject(
                    Kind.CRON_JOB,
                    Names.derived(cluster, name, "-" + name.text() + "-cb"),
                    schedule.asAbsent(),
                    schedule.asAbsent(),
                    spec.build()));
        }
        return cronJobs;
    }

    /** One for each profile. A Job is named after its MySQLBackup, so the cluster does not decide its name. */
    List<Workload> jobs() {
        List<Workload> jobs = new ArrayList<>();
        for (Profile profile : profiles) {
            Field block = profile.block();
            Pod pod = new Pod(block.get("podLabels"), block.get("podAnnotations"), block.implying(jobPod(profile)));
            jobs.add(new Workload(
                    "backup (" + profile.name() + ")",
                    Workload.Role.OCCASIONAL,
                    Workload.Controller.JOB,
                    block.asAbsent(),
                    block,
                    block.implying(1),
                    pod,
                    List.of()));
        }
        return jobs;
    }

    private JsonNode jobPod(Profile profile) {
        String image = Templates.operatorImage(cluster.spec(), release);
        boolean toVolume = StorageType.of(profile.storage()).equals(Optional.of(StorageType.VOLUME));
        ObjectNode pod = Json.object().put("restartPolicy", "Never");
        ObjectNode job = pod.putArray("containers")
                .addObject()
                .put("name", "operator-backup-job")
                .put("image", image);
        if (Templates.isHardened(release)) {
            job.set("securityContext", Templates.lockedDown());
        }
        if (release.version().atLeast(RUN_AS_MYSQL)) {
            pod.set("securityContext", Templates.runningAs(MYSQL_USER, !toVolume));
            if (toVolume) {
                pod.putArray("initContainers")
                        .addObject()
                        .put("name", "fixdumpdir")
                        .put("image", image)
                        .putObject("securityContext")
                        .put("runAsUser", 0);
            }
        }
        return pod;
    }
}
