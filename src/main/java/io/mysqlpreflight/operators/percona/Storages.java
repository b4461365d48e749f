package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Reads {@code backup.storages} and {@code backup.schedule}. */
public final class Storages {

    /**
     * A storage type that a release supports.
     *
     * @param settingsKey the key of its own block in the storage's entry
     * @param bucketKey the key, in that block, that names the bucket or container
     * @param secretKeys what its credentials Secret must hold
     */
    public record Provider(Storage.Type type, String settingsKey, String bucketKey, List<String> secretKeys) {

        public static final Provider S3 =
                new Provider(Storage.Type.S3, "s3", "bucket", List.of("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"));
        public static final Provider AZURE = new Provider(
                Storage.Type.AZURE,
                "azure",
                "container",
                List.of("AZURE_STORAGE_ACCOUNT_NAME", "AZURE_STORAGE_ACCOUNT_KEY"));
        public static final Provider VOLUME = new Provider(Storage.Type.VOLUME, "volume", "bucket", List.of());

        private static final Provider UNKNOWN = new Provider(Storage.Type.UNKNOWN, "type", "bucket", List.of());
    }

    private Storages() {}

    public static List<Schedule> schedules(Field backup, Schedule.Parser parser) {
        List<Schedule> schedules = new ArrayList<>();
        for (Field entry : backup.get("schedule").items()) {
            schedules.add(new Schedule(
                    entry, entry.get("name"), entry.get("schedule"), parser, entry.get("storageName"), true));
        }
        return schedules;
    }

    /** The names of the storages that the chosen schedules write to. */
    public static Set<String> namedBy(List<Schedule> schedules, Predicate<Schedule> chosen) {
        Set<String> names = new HashSet<>();
        for (Schedule schedule : schedules) {
            if (chosen.test(schedule)) {
                names.add(schedule.storage().text());
            }
        }
        return names;
    }

    /** Reads the storages, given the providers by the value of {@code type} and the names that are written to. */
    public static List<Storage> storages(Field backup, Map<String, Provider> providers, Set<String> inUse) {
        List<Storage> storages = new ArrayList<>();
        backup.get("storages").forEachEntry((name, entry) -> {
            Provider provider = providers.getOrDefault(entry.get("type").text(), Provider.UNKNOWN);
            storages.add(storage(name, entry, provider, inUse.contains(name), "backups to this storage cannot start"));
        });
        return storages;
    }

    /** A storage that a Restore describes itself; empty if the block has no settings for this provider. */
    public static Optional<Storage> inline(Field block, Provider provider) {
        return block.get(provider.settingsKey()).isAbsent()
                ? Optional.empty()
                : Optional.of(storage(block.path().key(), block, provider, true, "the restore fails"));
    }

    private static Storage storage(String name, Field block, Provider provider, boolean inUse, String withoutKeys) {
        Field settings = block.get(provider.settingsKey());
        return new Storage(
                name,
                provider.type(),
                block,
                settings,
                settings.get(provider.bucketKey()),
                settings.get("endpointUrl"),
                credentials(settings, provider, withoutKeys),
                inUse);
    }

    /** The Secret that a provider's settings name, if any; see {@link Reference} for the consequence. */
    public static Optional<Reference> credentials(Field settings, Provider provider, String consequence) {
        Field secret = settings.get("credentialsSecret");
        return secret.isEmpty()
                ? Optional.empty()
                : Optional.of(new Reference(
                        Kind.SECRET, secret, provider.secretKeys(), Reference.Need.ESSENTIAL, consequence));
    }

    /** Whether an object storage is set up without a Secret, as it would be for a pod's cloud role. */
    public static boolean lacksCredentials(Storage storage) {
        return storage.type() != Storage.Type.UNKNOWN
                && storage.type() != Storage.Type.VOLUME
                && storage.settings().isPresent()
                && storage.credentials().isEmpty();
    }
}
