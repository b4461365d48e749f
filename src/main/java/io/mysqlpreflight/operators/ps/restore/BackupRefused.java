package io.mysqlpreflight.operators.ps.restore;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.backup.BackupRule;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Each of these is found before a Job exists, and from 1.0 the Backup is not tried again. */
final class BackupRefused implements BackupRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "backup.ps-refused",
                    "The cluster has backups off or is being restored, or the storage has no credentialsSecret or"
                            + " a name that cannot be part of a Job's.",
                    "No backup is taken. On 0.12, which tries again, what the cluster can still put right warns.",
                    "Put the cluster right, and then create the Backup.")
            .on("ps");

    private static final Pattern NAME_CHARACTERS = Pattern.compile("[a-z0-9.-]*");
    /** What is left of a Job's name after "xb-". */
    private static final int NAME_ROOM = 60;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Backup backup, Database source, Context context, Findings out) {
        if (!source.backups().enabled()) {
            out.at(backup.cluster())
                    .certainIf(backup.waits() != Backup.Waits.FOR_SETUP)
                    .problem("%s has backups off, so no backup would be taken", source.name())
                    .fix("First set backup.enabled to true in the cluster, which restarts its servers");
        }
        BackupStorage storage = BackupStorage.of(source, backup.storage().text());
        if (storage.hasKnownType() && storage.settings().isPresent()) {
            checkStorage(backup, storage, out);
        }
        if (backup.release().atLeast(1, 2)) {
            out.known(context.restores())
                    .flatMap(restores -> runningInto(source.name(), restores))
                    .ifPresent(restore -> out.at(backup.cluster())
                            .subject(restore.name())
                            .problem(
                                    "restore %s into %s is running, so the backup would end in Error",
                                    restore.name(), source.name())
                            .fix("Wait for the restore to finish"));
        }
    }

    static Optional<Restore> runningInto(String cluster, List<Restore> restores) {
        return restores.stream()
                .filter(restore -> restore.state() == Restore.State.RUNNING
                        && restore.cluster().text().equals(cluster))
                .findFirst();
    }

    private static void checkStorage(Backup backup, BackupStorage storage, Findings out) {
        Field name = backup.storage();
        if (storage.settings().get("credentialsSecret").isEmpty()) {
            out.at(name)
                    .certainIf(backup.waits() != Backup.Waits.FOR_SETUP)
                    .problem(
                            "storage %s has no credentialsSecret, which is needed even with an IAM role; no backup would be taken",
                            name.text())
                    .fix("First name a Secret that holds %s", String.join(" and ", storage.secretKeys()));
        }
        String job = backup.name() + "-" + name.text();
        if (!NAME_CHARACTERS
                .matcher(job.substring(0, Math.min(job.length(), NAME_ROOM)))
                .matches()) {
            out.at(name)
                    .subject(name.text())
                    .problem(
                            "%s becomes part of the Job's name, which the API server would refuse; no backup would be taken",
                            name.text())
                    .fix("Rename the storage, with lower-case letters, digits and dashes");
        }
    }
}
