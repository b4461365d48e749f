package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Set;

/** Point-in-time recovery needs an object storage that the collector can log in to. */
final class BinlogStorage implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "pxc.binlog-storage",
                    "PITR is enabled without a usable storage: none, an unknown one, a volume, or one with no credentials Secret.",
                    "No binlogs are collected, and every reconcile of the cluster ends in an error.",
                    "Name an S3 or Azure storage that has a credentialsSecret.")
            .on("pxc");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        if (!cluster.collectsBinlogs()) {
            return;
        }
        Field name = cluster.pitr().get("storageName");
        Storage storage = database.backups().storage(name.text()).orElse(null);
        if (storage == null) {
            Set<String> names =
                    database.backups().block().get("storages").entries().keySet();
            out.at(name)
                    .problem(
                            "spec.backup.storages has no \"%s\", so the operator rejects the cluster%s",
                            name.text(), Spelling.hint(name.text(), names))
                    .fix("Name one of the storages, or disable PITR");
        } else if (storage.type() == Storage.Type.VOLUME) {
            out.at(name)
                    .problem(
                            "storage \"%s\" is of type filesystem, and the binlog collector writes only to object storage",
                            name.text())
                    .fix("Name an S3 or Azure storage");
        } else if (Storages.lacksCredentials(storage)) {
            out.at(storage.settings().get("credentialsSecret"))
                    .problem(
                            "is missing in storage \"%s\"; the binlog collector always refers to it, so its Deployment is refused",
                            name.text())
                    .fix("Name a Secret with the keys; the collector cannot use an IAM role");
        }
    }
}
