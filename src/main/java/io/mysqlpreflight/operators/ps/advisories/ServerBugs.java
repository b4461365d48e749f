package io.mysqlpreflight.operators.ps.advisories;

import static io.mysqlpreflight.operators.ps.Upstream.advisory;
import static io.mysqlpreflight.operators.ps.Upstream.pull;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.operators.ps.PsWorkloads;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Known bugs in how the servers are configured, started and given their volumes. */
final class ServerBugs {

    private static final String WORKERS = "replica_parallel_workers";
    private static final List<String> GROUP_OPTIONS = List.of(
            "group_replication_single_primary_mode",
            "group_replication_paxos_single_leader",
            "group_replication_communication_stack");

    private ServerBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                advisory("parallel-workers-reset", "0.12-1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1361))
                        .when(
                                "the number of applier threads is configured for a group",
                                (database, context, hits) -> groupOptions(
                                                database, List.of(WORKERS, "slave_parallel_workers"))
                                        .filter(option -> !option.text().equals("4"))
                                        .forEach(option -> report(option, database, hits)))
                        .warns("the bootstrap sets it back to 4")
                        .workaround("Use SET PERSIST after each start"),
                advisory("group-options-reset", "0.12")
                        .fixedIn("1.0.0")
                        .see(pull(1138))
                        .when(
                                "an option that MySQL Shell manages is configured",
                                (database, context, hits) -> groupOptions(database, GROUP_OPTIONS)
                                        .forEach(option -> report(option, database, hits)))
                        .warns("creating the group overwrites it")
                        .workaround("Remove it"),
                advisory("option-spelling", "1.0-1.2")
                        .see(pull(1138))
                        .when(
                                "an option that the bootstrap passes to MySQL Shell is not in its plain spelling",
                                ServerBugs::misspeltForBootstrap)
                        .warns("the bootstrap misses it, and Shell overwrites it")
                        .workaround("Write its current name with underscores only, loose_ included"),
                advisory("group-option-in-async", "1.2")
                        .see(pull(1390))
                        .when("a group replication option is kept in an async cluster", ServerBugs::groupOptionInAsync)
                        .warns("the plugin is no longer loaded, so restarted servers stop at an unknown variable")
                        .workaround("Remove it"),
                advisory("numa-interleave", "0.12-1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1398))
                        .when("MySQL 8.4 runs under a seccomp profile", ServerBugs::numaUnderSeccomp)
                        .warns("its NUMA interleaving is denied, with errors at each start")
                        .workaround("Configure innodb_numa_interleave=OFF"),
                advisory("clone-read-timeout", "0.12")
                        .fixedIn("1.0.0")
                        .see(pull(1055))
                        .when(
                                "an async cluster does not set BOOTSTRAP_READ_TIMEOUT",
                                ServerBugs::cloneWithDefaultTimeout)
                        .warns("a clone that takes over 10 seconds is interrupted, so replicas never join")
                        .workaround("Set that variable to \"3600\""),
                advisory("heartbeat-delays-shutdown", "0.12-1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1236))
                        .when(
                                "async servers are given a grace period of ten minutes or more",
                                ServerBugs::longGracePeriod)
                        .warns("pt-heartbeat ignores SIGTERM, so every restart takes all of it")
                        .workaround("Lower it to what mysqld needs to shut down"),
                advisory("autoscaling-without-maximum", "1.2")
                        .see(pull(1452))
                        .when("storage autoscaling has no maxSize", (database, context, hits) -> {
                            Field autoscaling = database.spec().at("storageScaling.autoscaling");
                            if (autoscaling.isPresent()
                                    && autoscaling.get("maxSize").isAbsent()) {
                                hits.at(autoscaling.get("maxSize"));
                            }
                        })
                        .warns("its own updates send 0, which the CRD refuses, so deletion hangs on the finalizers")
                        .workaround("Set maxSize"),
                advisory("resize-after-scale-down", "0.12-1.2")
                        .see(pull(1503))
                        .when("servers are removed while volume expansion is on", ServerBugs::scaledDownWithExpansion)
                        .warns("their leftover claims make the next resize repeat without end")
                        .workaround("Delete the claims of the removed servers"));
    }

    private static Stream<MyCnf.Option> groupOptions(Database database, List<String> names) {
        MyCnf configuration = database.mysql().configuration();
        return configuration.options().isEmpty() || PsCluster.of(database).isAsync()
                ? Stream.empty()
                : names.stream().flatMap(name -> configuration.get(name).stream());
    }

    private static void report(MyCnf.Option option, Database database, Advisory.Hits hits) {
        hits.at(database.mysql().configuration().field(), option.written());
    }

    private static void misspeltForBootstrap(Database database, Context context, Advisory.Hits hits) {
        List<String> passed = new ArrayList<>(GROUP_OPTIONS);
        if (database.release().atLeast(1, 2)) {
            passed.addAll(List.of(WORKERS, "slave_parallel_workers"));
        }
        groupOptions(database, passed)
                .filter(option ->
                        option.written().contains("-") || option.name().startsWith("slave_"))
                .forEach(option -> report(option, database, hits));
    }

    /** A new cluster fails on such an option in every release, which the my.cnf rules report. */
    private static void groupOptionInAsync(Database database, Context context, Advisory.Hits hits) {
        if (!context.isNew() && PsCluster.of(database).isAsync()) {
            database.mysql().configuration().serverOptions().stream()
                    .filter(option -> option.name().startsWith("group_replication_") && !option.loose())
                    // This one belongs to the server itself.
                    .filter(option -> !option.name().equals("group_replication_consistency"))
                    .forEach(option -> report(option, database, hits));
        }
    }

    private static void numaUnderSeccomp(Database database, Context context, Advisory.Hits hits) {
        Field mysql = PsCluster.of(database).mysql();
        Field profile = mysql.at("containerSecurityContext.seccompProfile.type")
                .or(mysql.at("podSecurityContext.seccompProfile.type"));
        if (profile.text().equals("RuntimeDefault")
                && database.mysql().atLeast(8, 4)
                && database.mysql()
                        .configuration()
                        .get("innodb_numa_interleave")
                        .isEmpty()) {
            hits.at(mysql.get("configuration"));
        }
    }

    private static void cloneWithDefaultTimeout(Database database, Context context, Advisory.Hits hits) {
        PsCluster cluster = PsCluster.of(database);
        Field env = cluster.mysql().get("env");
        if (cluster.isAsync()
                && database.servers().size() > 1
                && env.named(PsCluster.READ_TIMEOUT_VARIABLE).isAbsent()) {
            hits.at(env);
        }
    }

    private static void longGracePeriod(Database database, Context context, Advisory.Hits hits) {
        Field gracePeriod = database.servers().pod().spec().get("terminationGracePeriodSeconds");
        if (PsCluster.of(database).runsOrchestrator()
                && gracePeriod.isWritten()
                && gracePeriod.intOr(0) >= PsWorkloads.DEFAULT_GRACE_PERIOD) {
            hits.at(gracePeriod);
        }
    }

    private static void scaledDownWithExpansion(Database database, Context context, Advisory.Hits hits) {
        Workload servers = database.servers();
        DataVolume data = database.dataVolume();
        if (data.type() == DataVolume.Type.CLAIM
                && data.growth() == DataVolume.Growth.RESIZES
                && context.before()
                        .filter(before -> before.servers().size() > servers.size())
                        .isPresent()) {
            hits.at(servers.replicas());
        }
    }
}
