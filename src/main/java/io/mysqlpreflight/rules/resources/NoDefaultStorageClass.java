package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** A claim that names no class stays Pending in a cluster that has no default one. */
final class NoDefaultStorageClass implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.no-default-storage-class",
            "A volume names no StorageClass, and the cluster has no default one.",
            "The claims and their pods stay Pending.",
            "Set storageClassName, or mark a class as the default.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Claims.Wanted wanted : Claims.toProvision(database, context)) {
            Field name = wanted.volume().storageClass();
            if (name.isAbsent()) {
                out.known(Claims.classes(context.cluster()))
                        .filter(classes ->
                                Claims.defaultAmong(classes).isEmpty() && !HandMadeVolumes.exist("", context.cluster()))
                        .ifPresent(classes -> out.at(name)
                                .problem(
                                        "is not set and the cluster has no default StorageClass, so the %s volumes stay Pending",
                                        wanted.workload().component())
                                .fix("Name a class%s", Claims.examples(context.cluster())));
            }
        }
    }
}
