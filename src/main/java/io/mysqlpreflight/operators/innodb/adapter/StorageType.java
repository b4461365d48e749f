package io.mysqlpreflight.operators.innodb.adapter;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Storage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of a {@code storage} block, of which it must have exactly one. */
public enum StorageType {
    OCI("ociObjectStorage", Storage.Type.OCI, "bucketName", "credentials", "2.0.5"),
    S3("s3", Storage.Type.S3, "bucketName", "config", "2.0.7"),
    AZURE("azure", Storage.Type.AZURE, "containerName", "config", "2.0.9"),
    VOLUME("persistentVolumeClaim", Storage.Type.VOLUME, "claimName", "", "2.0.5");

    private final String key;
    private final Storage.Type modelType;
    private final String placeKey;
    private final String secretKey;

    @SuppressWarnings("ImmutableEnumChecker") // A Version is three ints.
    private final Version since;

    StorageType(String key, Storage.Type modelType, String placeKey, String secretKey, String since) {
        this.key = key;
        this.modelType = modelType;
        this.placeKey = placeKey;
        this.secretKey = secretKey;
        this.since = Version.of(since);
    }

    /** The first type that the block sets; <code>{}</code> counts as unset. */
    public static Optional<StorageType> of(Field storage) {
        for (StorageType type : values()) {
            if (!type.in(storage).isEmpty()) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    /** A {@code storage} block in the terms of the operator-neutral rules. */
    public static Storage model(String name, Field block, Optional<Reference> credentials, boolean inUse) {
        Optional<StorageType> type = of(block);
        Field settings = type.map(known -> known.in(block)).orElse(block);
        Field bucket = type.filter(known -> known != VOLUME)
                .map(known -> known.place(block))
                .orElse(block.asAbsent());
        return new Storage(
                name,
                type.map(known -> known.modelType).orElse(Storage.Type.UNKNOWN),
                block,
                settings,
                bucket,
                settings.get("endpoint"),
                credentials,
                inUse);
    }

    public static List<String> keysIn(Release release) {
        return Stream.of(values())
                .filter(type -> release.version().atLeast(type.since))
                .map(StorageType::key)
                .toList();
    }

    public String key() {
        return key;
    }

    public Field in(Field storage) {
        return storage.get(key);
    }

    /** The bucket, container or claim. */
    public Field place(Field storage) {
        return in(storage).get(placeKey);
    }

    /** The name of the Secret with the credentials; a volume has none. */
    public Optional<Field> secret(Field storage) {
        return secretKey.isEmpty() ? Optional.empty() : Optional.of(in(storage).get(secretKey));
    }

    /** The keys that the Secret must hold. S3 may do with either of two files, so neither is certain to be needed. */
    public List<String> secretKeys(boolean forBackup) {
        return switch (this) {
            case OCI ->
                forBackup
                        ? List.of("user", "fingerprint", "tenancy", "region", "passphrase", "privatekey")
                        : List.of("user", "fingerprint", "tenancy", "region", "privatekey");
            case AZURE -> List.of("config");
            case S3, VOLUME -> List.of();
        };
    }
}
