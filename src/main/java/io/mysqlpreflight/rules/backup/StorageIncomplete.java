package io.mysqlpreflight.rules.backup;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;

/** The cluster is accepted with such a storage, and the fault shows only at the first backup. */
final class StorageIncomplete implements BackupRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "backup.storage-incomplete",
                    "The Backup's storage has an unknown type, lacks the block of its type, or names no bucket.",
                    "The backup fails, and some releases of the operator panic.",
                    "Complete the storage in the cluster first.")
            .on("pxc")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Backup backup, Database source, Context context, Findings out) {
        BackupRule.storageOf(backup, source)
                .ifPresent(storage -> faultOf(storage)
                        .ifPresent(fault -> out.at(backup.storage())
                                .certainIf(!isTriedAgain(backup, storage))
                                .problem("storage %s %s, so no backup would be taken", storage.name(), fault)
                                .fix("First complete %s in cluster %s", storage.block(), source.name())));
    }

    /** An operator that waits makes no Job without the storage's settings, so the cluster may still be put right. */
    private static boolean isTriedAgain(Backup backup, Storage storage) {
        return backup.waits() == Backup.Waits.FOR_SETUP
                && (storage.settings().isAbsent() || storage.type() == Storage.Type.UNKNOWN);
    }

    private static Optional<String> faultOf(Storage storage) {
        if (storage.type() == Storage.Type.UNKNOWN) {
            return Optional.of(
                    "has type \"" + storage.block().get("type").text() + "\", which this operator does not know");
        }
        if (storage.type() == Storage.Type.VOLUME) {
            boolean hasClaim =
                    storage.block().at("volume.persistentVolumeClaim").isPresent();
            return hasClaim ? Optional.empty() : Optional.of("has no volume.persistentVolumeClaim");
        }
        return storage.bucket().isEmpty() ? Optional.of("names no bucket or container for its type") : Optional.empty();
    }
}
