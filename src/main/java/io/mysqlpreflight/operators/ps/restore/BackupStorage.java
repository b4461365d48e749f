package io.mysqlpreflight.operators.ps.restore;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.ps.PsBackups;
import io.mysqlpreflight.rules.restore.Attempt;
import java.util.List;
import java.util.Optional;

/** An entry of {@code backup.storages}, or its copy in a Backup's status or a Restore's source. */
record BackupStorage(Field block) {

    static BackupStorage of(Database cluster, String name) {
        return new BackupStorage(cluster.spec().at("backup.storages").get(name));
    }

    /** The one that a restore reads through. For a named Backup that is the target's, whatever the Backup recorded. */
    static BackupStorage readBy(Attempt attempt, Database target) {
        if (attempt.isInline()) {
            return new BackupStorage(attempt.restore().source().get("storage"));
        }
        String name =
                attempt.backup().value().map(backup -> backup.storage().text()).orElse("");
        Field entry = of(target, name).block();
        Field key = entry.get("encryptionKeySecret").or(target.spec().at("backup.encryptionKeySecret"));
        JsonNode effective = entry.isAbsent()
                ? entry.json()
                : Assembly.over(entry).with("encryptionKeySecret", key).build().json();
        return new BackupStorage(attempt.choice().implying(effective));
    }

    Field type() {
        return block.get("type");
    }

    Optional<Storages.Provider> provider() {
        return Optional.ofNullable(PsBackups.PROVIDERS.get(type().text()));
    }

    boolean hasKnownType() {
        return provider().isPresent();
    }

    Field settings() {
        return block.get(type().text());
    }

    List<String> secretKeys() {
        return provider().map(Storages.Provider::secretKeys).orElse(List.of());
    }

    Field bucket() {
        return settings().get(provider().map(Storages.Provider::bucketKey).orElse("bucket"));
    }

    /** The bucket with its prefix, which may be written in either field. */
    String folder() {
        Field prefix = settings().get("prefix");
        return bucket().text() + (prefix.isEmpty() ? "" : "/" + prefix.text());
    }

    Field encryptionKey() {
        return block.get("encryptionKeySecret");
    }

    /** The extra arguments of one tool; the options of a Backup or Restore replace the storage's. */
    List<Field> arguments(Subject job, String tool) {
        return job.spec()
                .get("containerOptions")
                .or(block.get("containerOptions"))
                .get("args")
                .get(tool)
                .items();
    }
}
