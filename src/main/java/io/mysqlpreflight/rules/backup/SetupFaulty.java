package io.mysqlpreflight.rules.backup;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The cluster's rules know what breaks a storage, but the cluster may be older than they are. */
final class SetupFaulty implements BackupRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "backup.setup-faulty",
            "The storage or the image that the Backup will use has a fault.",
            "The backup is likely to fail.",
            "Put the cluster's backup section right first.");

    /** The rules of this package report these for the Backup in their own words. */
    private static final Set<String> REPEATED =
            Set.of("storages.incomplete", "references.secret-key", "references.secret-absent");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Backup backup, Database source, Context context, Findings out) {
        BackupRule.storageOf(backup, source).ifPresent(storage -> check(backup, storage, source, context, out));
    }

    private static void check(Backup backup, Storage storage, Database source, Context context, Findings out) {
        FieldPath image = source.backups().image().path();
        for (Finding fault : context.findingsOn(WritingTo.only(List.of(storage), source))) {
            boolean affectsBackup =
                    isWithin(fault.field(), storage.block()) || fault.field().equals(image);
            if (affectsBackup && !REPEATED.contains(fault.rule())) {
                out.at(backup.storage())
                        .subject(fault.rule())
                        .problem("in cluster %s, %s: %s", source.name(), fault.field(), fault.message())
                        .fix("%s", fault.fix());
            }
        }
    }

    private static boolean isWithin(FieldPath path, Field block) {
        return Collections.indexOfSubList(path.steps(), block.path().steps()) == 0;
    }
}
