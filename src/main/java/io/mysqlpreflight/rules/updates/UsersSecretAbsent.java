package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;

/** An operator that generates a missing users Secret then applies it, which changes every password. */
final class UsersSecretAbsent implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "updates.users-secret-absent",
            "The users Secret of a running cluster is changed to one that does not exist.",
            "The operator creates it with random passwords and sets them in MySQL, root included. Older backups keep the old ones.",
            "Create the Secret with the current passwords before naming it.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        UsersSecretChange.between(before, after)
                .ifPresent(change -> context.cluster()
                        .secret(after.namespace(), change.to().text())
                        .ifUnknown(out::skipped)
                        .ifAbsent(() -> report(change, out)));
    }

    private static void report(UsersSecretChange change, Findings out) {
        out.at(change.to())
                .problem(
                        "Secret \"%s\" does not exist, so the operator will change every password, root included, to a random one",
                        change.to().text())
                .fix("Copy \"%s\" to that name first", change.from());
    }
}
