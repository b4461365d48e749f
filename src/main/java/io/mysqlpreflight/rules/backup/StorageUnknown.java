package io.mysqlpreflight.rules.backup;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** A Backup only refers to a storage; the cluster defines it. */
final class StorageUnknown implements BackupRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "backup.storage-unknown",
            "The Backup names a storage or profile that its cluster does not define.",
            "No backup is taken. It warns on Oracle's operator, XtraDB Cluster 1.9 to 1.16 and Percona Server 0.12, which wait for it.",
            "Name one that the cluster defines, or add it to the cluster first.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Backup backup, Database source, Context context, Findings out) {
        Field name = backup.storage();
        boolean bringsItsOwn = name.isEmpty() && backup.snapshot().isEmpty();
        if (bringsItsOwn || source.backups().storage(name.text()).isPresent()) {
            return;
        }
        List<String> defined =
                source.backups().storages().stream().map(Storage::name).toList();
        out.at(name)
                .certainIf(backup.waits() != Backup.Waits.FOR_SETUP)
                .problem(
                        "cluster %s does not define \"%s\" (it has %s), so no backup would be taken",
                        source.name(), name.text(), defined.isEmpty() ? "none" : String.join(", ", defined))
                .fix("Name one that it defines, or add this one to the cluster first");
    }
}
