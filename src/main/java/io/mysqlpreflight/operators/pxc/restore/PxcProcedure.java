package io.mysqlpreflight.operators.pxc.restore;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.restore.Attempt;
import io.mysqlpreflight.rules.restore.Procedure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How Percona XtraDB Cluster restores: stop, delete all claims but the first, refill that one, start. */
final class PxcProcedure implements Procedure {

    private static final List<String> ESSENTIAL = List.of("monitor", "operator", "xtrabackup");
    private static final String STUCK = "the restore would fail or hang, perhaps with the cluster stopped";

    /** Whether a Job starts mysqld on the restored files and resets the system passwords. */
    static boolean preparesCluster(Attempt attempt, Database target) {
        boolean skipped = attempt.isPointInTime() && attempt.release().before(1, 20);
        return PxcCluster.of(target).crAtLeast(18) && !skipped;
    }

    /** A Restore's own options replace those of the storage, whole. */
    static Field containerOptions(Attempt attempt, Database target, Field source) {
        Field storage = Medium.storageOf(target, source.get("storageName").text());
        return attempt.restore()
                .spec()
                .get("containerOptions")
                .or(attempt.choice().implying(storage.get("containerOptions").json()));
    }

    @Override
    public Logins logins(Attempt attempt, Database target) {
        if (preparesCluster(attempt, target)) {
            return Logins.NONE;
        }
        List<String> lesser = attempt.release().before(1, 14)
                ? List.of("root", "replication", "clustercheck")
                : List.of("root", "replication");
        return new Logins(
                ESSENTIAL,
                lesser,
                PxcCluster.of(target).crAtLeast(14) ? Optional.of(target.name() + "-mysql-init") : Optional.empty());
    }

    @Override
    public List<Reference> needs(Attempt attempt, Database target, Field source) {
        Optional<Medium> found = Medium.of(source, attempt.release());
        if (found.isEmpty()) {
            return List.of();
        }
        Medium medium = found.get();
        if (medium == Medium.CLAIM) {
            Field destination = source.get("destination");
            Field claim = destination.implying(destination.text().substring(Medium.CLAIM_PREFIX.length()));
            return claim.isEmpty() ? List.of() : List.of(need(Kind.CLAIM, claim, List.of()));
        }
        List<Reference> needs = new ArrayList<>();
        Field settings = medium.settingsIn(source);
        if (!overridesCredentials(containerOptions(attempt, target, source))) {
            Stream.of(settings, medium.binlogSettings(attempt.restore(), target))
                    .filter(Field::isPresent)
                    .forEach(
                            block -> needs.add(need(Kind.SECRET, block.get("credentialsSecret"), medium.secretKeys())));
        }
        Field authority = settings.get("caBundle");
        if (attempt.release().atLeast(1, 19) && !authority.get("name").isEmpty()) {
            needs.add(need(
                    Kind.SECRET,
                    authority.get("name"),
                    List.of(authority.get("key").text())));
        }
        return needs;
    }

    /** A variable of the same name replaces the Job's reference to the Secret. */
    private static boolean overridesCredentials(Field options) {
        return options.get("env").items().stream()
                .anyMatch(variable -> variable.get("name").text().contains("ACCESS_KEY"));
    }

    private static Reference need(Kind kind, Field name, List<String> keys) {
        return new Reference(kind, name, keys, Reference.Need.ESSENTIAL, STUCK);
    }

    @Override
    public List<Storage> inlineStorages(Attempt attempt) {
        Restore restore = attempt.restore();
        return Stream.of(restore.source(), restore.pointInTime().get("backupSource"))
                .flatMap(block -> Stream.of(Storages.Provider.S3, Storages.Provider.AZURE)
                        .flatMap(provider -> Storages.inline(block, provider).stream()))
                .toList();
    }

    @Override
    public String longestLabel(Restore restore) {
        return "restore-job-" + restore.name() + "-" + restore.cluster().text();
    }

    @Override
    public boolean queuesRestores() {
        return false;
    }

    @Override
    public boolean awaitsBackups(Release release) {
        return false;
    }

    @Override
    public boolean prefersInlineSource() {
        return false;
    }
}
