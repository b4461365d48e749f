package io.mysqlpreflight.rules.placement;

import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The API server refuses a pod whose ServiceAccount does not exist, which shows only in its controller's events. */
final class ServiceAccountAbsent implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "placement.service-account-absent",
            "A pod names a ServiceAccount that is not in its namespace and that the operator does not create.",
            "No pod is created; only the events of the StatefulSet, Deployment or Job say why.",
            "Create the ServiceAccount, or remove serviceAccountName.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        context.cluster().overlap(NamedInPods.at("serviceAccountName", database), use -> {
            if (!use.name().equals("default")) {
                NamedInPods.requireObject(Kind.SERVICE_ACCOUNT, use, database.namespace(), context.cluster(), out);
            }
        });
    }
}
