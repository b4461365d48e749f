package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** Some blocks do nothing without {@code enabled: true}, and in others that switch does nothing. */
final class SwitchMissing implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.enabled-switch",
                    "A block is configured without enabled: true, or has an enabled: false that the operator does not read.",
                    "A component or a Service is missing, or a Service that was meant to be off is exposed.",
                    "Write enabled: true, or remove the block.")
            .on("pxc");

    private static final List<String> OFF_BY_DEFAULT =
            List.of("haproxy", "proxysql", "pmm", "logcollector", "backup.pitr");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        for (String path : OFF_BY_DEFAULT) {
            Field block = database.spec().at(path);
            if (block.get("enabled").isPresent()
                    || block.get("image").or(block.get("storageName")).isEmpty()) {
                continue;
            }
            // A Go client drops enabled: false, so a second proxy's block is no sign of a mistake.
            if (!path.contains("proxy") || cluster.proxies().isEmpty()) {
                report(block, "so this block does nothing", out);
            }
        }
        Field expose = cluster.servers().get("expose");
        if (expose.get("enabled").isAbsent() && !expose.get("type").isEmpty()) {
            report(expose, "so no Service is made for each server", out);
        }
        if (cluster.crAtLeast(14)) {
            cluster.proxies().forEach(proxy -> checkServices(database.spec().get(proxy), proxy, out));
        }
    }

    private static void checkServices(Field block, String proxy, Findings out) {
        Field replicas = block.get("exposeReplicas");
        if (replicas.get("enabled").isAbsent() && Settings.asksForSomething(replicas)) {
            report(replicas, "so the operator deletes the replicas Service", out);
        }
        if (replicas.isAbsent() && block.get("replicasServiceEnabled").isFalse()) {
            out.at(block.get("replicasServiceEnabled"))
                    .problem("is not read from crVersion 1.14, so the replicas Service is made")
                    .fix("Set exposeReplicas.enabled: false");
        }
        Field primary = block.get(proxy.equals(PxcCluster.HAPROXY) ? "exposePrimary" : "expose");
        String type = primary.get("type").text();
        if (primary.get("enabled").isFalse() && (type.equals("LoadBalancer") || type.equals("NodePort"))) {
            out.at(primary.get("enabled"))
                    .problem("is not read, so the database is still exposed through a %s Service", type)
                    .fix("Set type: ClusterIP");
        }
    }

    private static void report(Field block, String consequence, Findings out) {
        out.at(block.get("enabled"))
                .problem("is missing and counts as false, %s", consequence)
                .fix("Write enabled: true, or false if that is meant");
    }
}
