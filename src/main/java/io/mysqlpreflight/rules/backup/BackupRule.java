package io.mysqlpreflight.rules.backup;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import java.util.Optional;
import java.util.function.Predicate;

/** A rule about a backup that has yet to finish. It is "not checked" while the cluster cannot be read. */
public interface BackupRule extends Rule<Backup> {

    void check(Backup backup, Database source, Context context, Findings out);

    @Override
    default void check(Backup backup, Context context, Findings out) {
        if (isPending(backup, context)) {
            out.known(context.database(backup.cluster().text()))
                    .ifPresent(source -> check(backup, source, context, out));
        }
    }

    static boolean isPending(Backup backup, Context context) {
        return context.isNew() || backup.state() == Backup.State.UNFINISHED;
    }

    /** The condition of an advisory about the storage that a backup writes to. */
    static Advisory.Trigger<Backup> onStorage(Predicate<Storage> condition) {
        return (backup, context, hits) -> {
            if (isPending(backup, context)) {
                hits.known(context.database(backup.cluster().text()))
                        .flatMap(source -> storageOf(backup, source))
                        .filter(condition)
                        .ifPresent(storage -> hits.at(backup.storage(), storage.name()));
            }
        };
    }

    /** The storage that a backup writes to, if its cluster defines it. */
    static Optional<Storage> storageOf(Backup backup, Database source) {
        return source.backups().storage(backup.storage().text());
    }
}
