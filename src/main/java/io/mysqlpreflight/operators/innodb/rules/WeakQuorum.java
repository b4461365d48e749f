package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The operator takes any number of members from one to nine. One is taken for a choice, and two for a mistake. */
final class WeakQuorum implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.weak-quorum",
                    "The group has an even number of members.",
                    "It survives no more failures than the odd group below it, and an even split stops it.",
                    "Use 3, 5, 7 or 9 instances.")
            .on("innodb");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Field instances = database.servers().replicas();
        int size = database.servers().size();
        int was = context.before().map(before -> before.servers().size()).orElse(0);
        // Said once, when the number is chosen. Scaling down to two is reported by updates.quorum-lost.
        if (was == size || (size == 2 && was > size)) {
            return;
        }
        if (size == 2) {
            out.at(instances)
                    .problem("a group of 2 stops taking writes when either member fails")
                    .fix("Use 3 for data that must stay available");
        } else if (size > 0 && size % 2 == 0) {
            out.at(instances)
                    .problem(
                            "a group of %d survives no more failures than one of %d, and an even split stops it",
                            size, size - 1)
                    .fix("Use %d or %d", size - 1, size + 1);
        }
    }
}
