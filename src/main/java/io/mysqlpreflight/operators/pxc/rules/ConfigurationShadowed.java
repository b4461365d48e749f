package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The operator mounts a Secret named after a component as that component's configuration, whatever it holds. */
final class ConfigurationShadowed implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.configuration-shadowed",
                    "A Secret called <cluster>-pxc, -haproxy or -proxysql exists beside that component's configuration.",
                    "The operator mounts the Secret in its place, so the configuration in the manifest is not used.",
                    "Keep the configuration in one of the two, or rename the Secret.")
            .on("pxc", "1.9+");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        context.cluster().overlap(cluster.components(), component -> {
            Field configuration = database.spec().get(component).get("configuration");
            if (!configuration.isEmpty()) {
                out.known(context.cluster()
                                .secret(
                                        database.namespace(),
                                        cluster.objectName(component).text()))
                        .ifPresent(secret -> out.at(configuration)
                                .problem(
                                        "is not used, because the operator mounts Secret \"%s\" in its place",
                                        secret.name())
                                .fix("Move these settings into that Secret, or rename the Secret"));
            }
        });
    }
}
