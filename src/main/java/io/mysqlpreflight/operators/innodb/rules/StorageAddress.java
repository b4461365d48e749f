package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.operators.innodb.adapter.StorageType;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.storages.StorageRules;
import java.util.Optional;

/** The storages that are not among a cluster's own can be wrong in the same ways. */
final class StorageAddress implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.storage-address",
                    "The bucket or endpoint of initDB.dump, or of a backup's own profile, is malformed.",
                    "The dump cannot be loaded or written.",
                    "Write the bucket's name alone, and the endpoint as https://host[:port].")
            .on("innodb");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        check("backupProfile", subject.spec().at("backupProfile.dumpInstance.storage"), out);
        check("initDB", InitDb.pendingIn(subject.manifest()).at("dump.storage"), out);
    }

    private static void check(String name, Field storage, Findings out) {
        if (!storage.isEmpty()) {
            StorageRules.checkAddress(StorageType.model(name, storage, Optional.empty(), true), out);
        }
    }
}
