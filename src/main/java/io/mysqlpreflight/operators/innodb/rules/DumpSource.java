package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.operators.innodb.adapter.StorageType;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Optional;

/** The sidecar loads one directory: {@code prefix} in a bucket, or {@code path} in its own file system. */
final class DumpSource implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "restore.innodb-dump-source",
                    "initDB.dump does not lead to the directory of one finished dump.",
                    "Nothing is loaded and the cluster never forms; it must then be deleted and created again.",
                    "Give the backup's prefix and its status.output; for a claim, mount it into the sidecar and set path.")
            .on("innodb");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Field dump = InitDb.pendingIn(database.manifest()).get("dump");
        Field storage = dump.get("storage");
        Optional<StorageType> type = StorageType.of(storage);
        if (type.isEmpty()) {
            return;
        }
        boolean onVolume = type.get() == StorageType.VOLUME;
        Field directory = onVolume ? dump.get("path") : type.get().in(storage).get("prefix");
        if (directory.isEmpty()) {
            out.at(directory)
                    .problem("is empty, so the sidecar has no directory to load and the cluster never forms")
                    .fix("Give the dump's directory, which ends in the MySQLBackup's status.output");
            return;
        }
        if (onVolume) {
            checkMounted(directory, database, out);
        } else {
            checkNotTheParent(directory, type.get().place(storage).text(), database, out);
        }
        checkFinished(directory, context, out);
    }

    private static void checkMounted(Field path, Database database, Findings out) {
        String directory = path.text() + "/";
        boolean mounted = database.servers().pod().container("sidecar").stream()
                .flatMap(sidecar -> sidecar.spec().get("volumeMounts").items().stream())
                .anyMatch(mount ->
                        mount.isWritten() && directory.startsWith(withoutFinalSlash(mount.get("mountPath")) + "/"));
        if (!mounted && !directory.contains("://")) {
            out.at(path)
                    .likely()
                    .problem("the operator does not mount the claim, so the sidecar finds no dump at %s", path.text())
                    .fix("Add the claim to podSpec.volumes, and mount it in the container named sidecar");
        }
    }

    private static void checkNotTheParent(Field prefix, String bucket, Database database, Findings out) {
        database.backups().storages().stream()
                .filter(storage -> storage.bucket().text().equals(bucket)
                        && withoutFinalSlash(storage.settings().get("prefix")).equals(withoutFinalSlash(prefix)))
                .findFirst()
                .ifPresent(storage -> out.at(prefix)
                        .likely()
                        .problem(
                                "%s is where profile \"%s\" keeps all its dumps, and not the directory of one",
                                prefix.text(), storage.name())
                        .fix("Append a slash and the MySQLBackup's status.output"));
    }

    private static void checkFinished(Field directory, Context context, Findings out) {
        String path = withoutFinalSlash(directory);
        String output = path.substring(path.lastIndexOf('/') + 1);
        for (Backup backup : out.known(context.backups()).orElse(List.of())) {
            if (!output.isEmpty()
                    && backup.state() != Backup.State.SUCCEEDED
                    && backup.manifest().status().get("output").text().equals(output)) {
                boolean failed = backup.state() == Backup.State.FAILED;
                // A Job that is retried writes to the same directory, and the name alone does not prove the bucket.
                out.at(directory)
                        .likely()
                        .problem(
                                "is the dump of MySQLBackup %s, which %s, so only part of the data is there",
                                backup.name(), failed ? "failed" : "has not finished")
                        .fix("Use the status.output of a Completed backup");
            }
        }
    }

    private static String withoutFinalSlash(Field path) {
        String text = path.text();
        return text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
    }
}
