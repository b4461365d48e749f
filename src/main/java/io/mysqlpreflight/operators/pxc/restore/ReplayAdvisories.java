package io.mysqlpreflight.operators.pxc.restore;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.restore.Attempt;
import java.util.List;
import java.util.function.Predicate;

/** Bugs in particular releases that break the replay of binary logs. */
final class ReplayAdvisories {

    private ReplayAdvisories() {}

    static List<Rule<Restore>> all() {
        return List.of(
                Advisory.<Restore>named("advisory.pxc-pitr-secure-transport")
                        .in("pxc", "<=1.17")
                        .fixedIn("1.18.0")
                        .see(github("pull/2063"))
                        .when(
                                "the target sets require_secure_transport",
                                option("require_secure_transport", MyCnf.Option::isOn))
                        .denies("replay connects without TLS, and fails after the data is replaced")
                        .workaround("Turn the option off for the restore"),
                Advisory.<Restore>named("advisory.pxc-pitr-proxy-protocol")
                        .in("pxc", "<=1.13")
                        .fixedIn("1.14.0")
                        .see(github("pull/1501"))
                        .when(
                                "the target sets proxy_protocol_networks",
                                option("proxy_protocol_networks", option -> true))
                        .warns("replay can hang after the data is replaced")
                        .workaround("Remove the option for the restore"),
                Advisory.<Restore>named("advisory.pxc-pitr-restore-mysql-84")
                        .in("pxc", "<=1.16")
                        .fixedIn("1.17.0")
                        .see(ticket(1512))
                        .when(
                                "point-in-time recovery is asked of MySQL 8.4",
                                Attempt.trigger(ReplayAdvisories::findMysql84))
                        .warns(
                                "no binary logs are collected for it, so replay is likely to fail after the data is replaced")
                        .workaround("Restore without pitr"),
                Advisory.<Restore>named("advisory.pxc-pitr-restore-azure")
                        .in("pxc", "1.14-1.15")
                        .fixedIn("1.16.0")
                        .see(github("pull/1813"))
                        .when("binary logs are replayed from Azure", Attempt.trigger(ReplayAdvisories::findAzure))
                        .denies("replay finds no files, and fails after the data is replaced")
                        .workaround("Restore without pitr"));
    }

    private static Advisory.Trigger<Restore> option(String name, Predicate<MyCnf.Option> setting) {
        return Attempt.trigger((attempt, target, hits) -> {
            if (attempt.isPointInTime()
                    && target.mysql().configuration().get(name).filter(setting).isPresent()) {
                hits.at(attempt.restore().pointInTime(), target.name());
            }
        });
    }

    /** Only the collector lacks its functions on 8.4, so logs that a later release collected may still be replayed. */
    private static void findMysql84(Attempt attempt, Database target, Advisory.Hits hits) {
        if (attempt.isPointInTime() && target.mysql().atLeast(8, 4)) {
            hits.at(attempt.restore().pointInTime());
        }
    }

    private static void findAzure(Attempt attempt, Database target, Advisory.Hits hits) {
        if (attempt.isPointInTime()
                && PxcCluster.of(target).crAtLeast(14)
                && RestoreAdvisories.sourceOn(Medium.AZURE, attempt, hits).isPresent()) {
            hits.at(attempt.restore().pointInTime());
        }
    }
}
