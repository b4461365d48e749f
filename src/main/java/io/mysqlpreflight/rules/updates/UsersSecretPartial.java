package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.List;

/** An operator that generates passwords fills the gaps in a users Secret, and then applies them. */
final class UsersSecretPartial implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "updates.users-secret-partial",
            "The users Secret of a running cluster is changed to one that lacks keys of the present one.",
            "The users that are left out get random passwords, which their clients and older backups do not have.",
            "Copy the missing keys before naming the Secret.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        UsersSecretChange.between(before, after).ifPresent(change -> {
            ClusterState cluster = context.cluster();
            out.known(cluster.secret(after.namespace(), change.to().text()))
                    .ifPresent(next -> out.known(cluster.secret(after.namespace(), change.from()))
                            .ifPresent(present -> compare(present, next, change.to(), out)));
        });
    }

    private static void compare(Secret present, Secret next, Field name, Findings out) {
        List<String> missing = next.missing(present.keys());
        if (!missing.isEmpty()) {
            out.at(name)
                    .problem(
                            "Secret \"%s\" lacks %s, so the passwords in force for them are lost",
                            next.name(), String.join(", ", missing))
                    .fix("Copy those keys from \"%s\" first", present.name());
        }
    }
}
