package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The operator rejects repeats in two lists that the CRD does not key. */
final class DuplicateEntry implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "pxc.duplicate-entry",
                    "Two users share a name, or two of pxc.extraPVCs share a name, a claim or a mount path.",
                    "The operator rejects the cluster and stops reconciling it.",
                    "Merge the entries, or make them differ.")
            .on("pxc", "1.16+");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        requireDistinct(database.spec().get("users"), "name", out);
        if (database.release().atLeast(1, 19)) {
            Field claims = database.spec().at("pxc.extraPVCs");
            for (String key : List.of("name", "claimName", "mountPath")) {
                requireDistinct(claims, key, out);
            }
        }
    }

    private static void requireDistinct(Field list, String key, Findings out) {
        if (list.isEmpty()) {
            return;
        }
        Set<String> seen = new HashSet<>();
        for (Field item : list.items()) {
            Field value = item.get(key);
            if (!seen.add(value.text())) {
                out.at(value)
                        .problem("\"%s\" is already in %s, so the operator rejects the cluster", value.text(), list)
                        .fix("Merge the entries, or change this one");
            }
        }
    }
}
