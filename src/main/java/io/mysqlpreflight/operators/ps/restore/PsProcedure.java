package io.mysqlpreflight.operators.ps.restore;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.restore.Attempt;
import io.mysqlpreflight.rules.restore.Procedure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How Percona Server restores: pause, erase the first claim, download into it, delete the others, resume. */
final class PsProcedure implements Procedure {

    private static final String STUCK = "the restore would fail, or hang with the cluster stopped";

    /** The binlog server that a Restore brings along in place of the cluster's. */
    static Field ownBinlogServer(Restore restore) {
        return restore.pointInTime().at("backupSource.binlogServer");
    }

    @Override
    public Logins logins(Attempt attempt, Database target) {
        List<String> lesser = PsCluster.of(target).isAsync()
                ? List.of("root", "xtrabackup", "replication", "orchestrator", "heartbeat")
                : List.of("root", "xtrabackup", "replication", "clusterset");
        return new Logins(List.of("monitor", "operator"), lesser, Optional.empty());
    }

    @Override
    public List<Reference> needs(Attempt attempt, Database target, Field source) {
        List<Reference> needs = new ArrayList<>();
        BackupStorage storage = BackupStorage.readBy(attempt, target);
        if (storage.hasKnownType() && storage.settings().isPresent()) {
            needs.add(secret(storage.settings().get("credentialsSecret"), storage.secretKeys()));
        }
        Field key = storage.encryptionKey();
        if (attempt.release().atLeast(1, 2) && !key.get("name").isEmpty()) {
            needs.add(secret(
                    key.get("name"),
                    List.of(key.get("key").orImplied("encryptionKey").text())));
        }
        Field logs = ownBinlogServer(attempt.restore()).at("storage.s3");
        if (attempt.release().atLeast(1, 2) && logs.isPresent()) {
            needs.add(secret(logs.get("credentialsSecret"), Storages.Provider.S3.secretKeys()));
        }
        return needs;
    }

    private static Reference secret(Field name, List<String> keys) {
        return new Reference(Kind.SECRET, name, keys, Reference.Need.ESSENTIAL, STUCK);
    }

    @Override
    public List<Storage> inlineStorages(Attempt attempt) {
        Field block = attempt.restore().source().get("storage");
        return new BackupStorage(block)
                .provider().flatMap(provider -> Storages.inline(block, provider)).stream()
                        .toList();
    }

    /** The first Job's name is cut to fit; the replay Job's is not. */
    @Override
    public String longestLabel(Restore restore) {
        return (restore.pointInTime().isPresent() ? "pitr-restore-" : "") + restore.name();
    }

    @Override
    public boolean queuesRestores() {
        return true;
    }

    @Override
    public boolean awaitsBackups(Release release) {
        return release.atLeast(1, 2);
    }

    @Override
    public boolean prefersInlineSource() {
        return true;
    }
}
