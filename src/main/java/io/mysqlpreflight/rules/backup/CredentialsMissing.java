package io.mysqlpreflight.rules.backup;

import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** An absent Secret may be in the same sync, and so only warns. */
final class CredentialsMissing implements BackupRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "backup.credentials",
            "The Secret of the Backup's storage lacks a key, or does not exist.",
            "The backup fails, or its pod never starts. An absent Secret warns.",
            "Create the Secret with the keys that the storage type needs.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Backup backup, Database source, Context context, Findings out) {
        BackupRule.storageOf(backup, source)
                .flatMap(Storage::credentials)
                .filter(credentials -> credentials.kind().equals(Kind.SECRET)
                        && !credentials.name().isEmpty())
                .ifPresent(credentials -> check(backup, credentials, context, out));
    }

    private static void check(Backup backup, Reference credentials, Context context, Findings out) {
        String name = credentials.name().text();
        String storage = backup.storage().text();
        context.cluster()
                .secret(backup.namespace(), name)
                .ifUnknown(out::skipped)
                .ifAbsent(() -> out.at(backup.storage())
                        .likely()
                        .problem("%s needs Secret %s, which does not exist, so no backup would be taken", storage, name)
                        .fix("Create it first"))
                .ifFound(secret -> {
                    List<String> missing = secret.missing(credentials.keys());
                    if (!missing.isEmpty()) {
                        out.at(backup.storage())
                                .problem(
                                        "Secret %s of %s has no key %s, so no backup would be taken",
                                        name, storage, String.join(" or ", missing))
                                .fix("Add what is missing first");
                    }
                });
    }
}
