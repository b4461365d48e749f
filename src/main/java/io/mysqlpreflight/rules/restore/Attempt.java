package io.mysqlpreflight.rules.restore;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.stamps.Stamp;
import io.mysqlpreflight.stamps.Stamper;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A restore that has yet to start, with the objects that it names. One is shared by all the rules of a review. */
public final class Attempt {

    private final Restore restore;
    private final Context context;
    private final Lookup<Database> target;
    private final Lookup<Backup> backup;

    private Attempt(Restore restore, Context context) {
        this.restore = restore;
        this.context = context;
        context.cluster().overlap(List.<Runnable>of(this::readTarget, this::readBackup), Runnable::run);
        this.target = readTarget();
        this.backup = readBackup();
    }

    @CanIgnoreReturnValue
    private Lookup<Database> readTarget() {
        return context.database(restore.cluster().text())
                .ifFound(found -> context.cluster().prefetch(Stamper.secretsOf(found)));
    }

    @CanIgnoreReturnValue
    private Lookup<Backup> readBackup() {
        return isInline()
                ? backupAt(restore.source().get("destination").text())
                : context.backup(restore.backup().text());
    }

    /** Empty once the operator has begun, when there is nothing left to prevent. */
    static Optional<Attempt> of(Restore restore, Context context) {
        boolean begun = restore.state() == Restore.State.RUNNING || restore.state() == Restore.State.FINISHED;
        return begun && !context.isNew()
                ? Optional.empty()
                : Optional.of(context.shared(Attempt.class, () -> new Attempt(restore, context)));
    }

    /** The condition of an advisory about restores whose target is known. */
    public interface Condition {
        void find(Attempt attempt, Database target, Advisory.Hits hits);
    }

    public static Advisory.Trigger<Restore> trigger(Condition condition) {
        return (restore, context, hits) -> of(restore, context)
                .ifPresent(attempt ->
                        hits.known(attempt.target).ifPresent(target -> condition.find(attempt, target, hits)));
    }

    /** A manifest from a repository has no status, however far its object has come in the cluster. */
    static boolean showsItsState(Subject other) {
        Manifest manifest = other.manifest();
        return !manifest.status().isEmpty()
                || manifest.metadata().get("creationTimestamp").isPresent();
    }

    private Lookup<Backup> backupAt(String destination) {
        return destination.isEmpty()
                ? Lookup.absent()
                : context.backups()
                        .flatMap(all -> Lookup.foundOrAbsent(all.stream()
                                .filter(candidate -> candidate.destination().equals(destination))
                                .min(Comparator.comparing(candidate ->
                                        !Stamp.on(candidate.manifest()).isFound()))));
    }

    public Restore restore() {
        return restore;
    }

    public Release release() {
        return restore.release();
    }

    public Context context() {
        return context;
    }

    public Lookup<Database> target() {
        return target;
    }

    /** The Backup that is named, or else one in the namespace with the same destination. */
    public Lookup<Backup> backup() {
        return backup;
    }

    /** Whether the restore gives a place in storage, and not the name of a Backup. */
    public boolean isInline() {
        return restore.source().isPresent();
    }

    public boolean isPointInTime() {
        return restore.pointInTime().isPresent();
    }

    /** What the operator will know of the backup: the inline source, or the status of a Backup that succeeded. */
    public Lookup<Field> source() {
        if (isInline()) {
            return Lookup.found(restore.source());
        }
        // Implied, so that whatever is wrong with the status is reported at the Backup's name.
        return backup.flatMap(found -> found.state() == Backup.State.SUCCEEDED
                ? Lookup.found(
                        restore.backup().implying(found.manifest().status().json()))
                : Lookup.absent());
    }

    /** The field that chooses the backup. */
    public Field choice() {
        return isInline() ? restore.source().get("destination") : restore.backup();
    }

    public Origin origin() {
        return context.shared(Origin.class, () -> new Origin(this));
    }

    /** The claim that the restore Job writes to. */
    Lookup<Manifest> firstClaimOf(Database database) {
        return context.cluster().get(Kind.CLAIM, database.namespace(), database.firstDataClaim());
    }
}
