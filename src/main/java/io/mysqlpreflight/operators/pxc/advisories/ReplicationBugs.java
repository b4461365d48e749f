package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.runs84;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;
import java.util.function.BiPredicate;

/** Replication between clusters, and declared users. */
final class ReplicationBugs {

    private ReplicationBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("replica-proxysql", "1.9-1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(835))
                        .when(
                                "a replica cluster uses ProxySQL",
                                replica("proxysql.enabled", (database, cluster) -> cluster.runs(PxcCluster.PROXYSQL)))
                        .warns("ProxySQL finds no writable server and does not start")
                        .workaround("Use HAProxy"),
                bug("replica-scheduler", "1.19.0")
                        .fixedIn("1.19.1")
                        .see(ticket(1029))
                        .when(
                                "a replica cluster uses the ProxySQL scheduler",
                                replica("proxysql.scheduler.enabled", (database, cluster) -> usesScheduler(cluster)))
                        .warns("ProxySQL crashes because the writer is read-only")
                        .workaround("Turn the scheduler off"),
                bug("replica-without-proxy", "1.9-1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1566))
                        .when(
                                "a replica cluster has no proxy",
                                replica(
                                        "pxc.replicationChannels",
                                        (database, cluster) -> cluster.proxies().isEmpty()))
                        .warns("the operator cannot find the writer and never starts the channel")
                        .workaround("Enable HAProxy"),
                bug("replica-mysql-8-4", "1.16-1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1529))
                        .when(
                                "a replica cluster runs MySQL 8.4",
                                replica("pxc.replicationChannels", (database, cluster) -> runs84(database)))
                        .warns("the operator reads a variable that 8.4 lacks and never starts the channel")
                        .workaround("Use MySQL 8.0"),
                bug("replica-without-ssl", "1.13")
                        .fixedIn("1.14.0")
                        .see(ticket(1275))
                        .when("a replica channel does not use SSL", ReplicationBugs::plainChannels)
                        .warns("it cannot log in with caching_sha2_password")
                        .workaround("Set ssl: true and a ca"),
                bug("replica-weight", "1.9")
                        .fixedIn("1.10.0")
                        .see(ticket(850))
                        .when("a source has no weight", ReplicationBugs::unweightedSources)
                        .warns("it gets 0, which MySQL refuses")
                        .workaround("Set a weight from 1 to 100"),
                bug("user-all-privileges", "1.16-1.19")
                        .see(github("blob/v1.19.0/pkg/controller/pxc/users_custom.go"))
                        .when("a user is granted ALL on every database", ReplicationBugs::globalGrantsOfAll)
                        .warns("MySQL 8 lists that grant expanded, so it is applied again at every reconcile")
                        .workaround("List the privileges, or name the dbs"));
    }

    private static Advisory.Trigger<Database> replica(String path, BiPredicate<Database, PxcCluster> condition) {
        return at(
                path, (database, cluster) -> !cluster.replicaChannels().isEmpty() && condition.test(database, cluster));
    }

    private static boolean usesScheduler(PxcCluster cluster) {
        return cluster.runs(PxcCluster.PROXYSQL)
                && cluster.spec().at("proxysql.scheduler.enabled").isTrue();
    }

    private static void plainChannels(Database database, Context context, Advisory.Hits hits) {
        PxcCluster.of(database).replicaChannels().stream()
                .map(channel -> channel.at("configuration.ssl"))
                .filter(ssl -> !ssl.isTrue())
                .forEach(hits::at);
    }

    private static void unweightedSources(Database database, Context context, Advisory.Hits hits) {
        PxcCluster.of(database).replicaChannels().stream()
                .flatMap(channel -> channel.get("sourcesList").items().stream())
                .map(source -> source.get("weight"))
                .filter(weight -> weight.intOr(0) == 0)
                .forEach(hits::at);
    }

    private static void globalGrantsOfAll(Database database, Context context, Advisory.Hits hits) {
        for (Field user : database.spec().get("users").items()) {
            if (user.get("dbs").isEmpty() && !database.mysql().before(8, 0)) {
                user.get("grants").items().stream()
                        .filter(grant -> grant.text().equalsIgnoreCase("ALL")
                                || grant.text().equalsIgnoreCase("ALL PRIVILEGES"))
                        .forEach(hits::at);
            }
        }
    }
}
