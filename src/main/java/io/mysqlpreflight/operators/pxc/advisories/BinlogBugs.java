package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.binlogStorage;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.binlogStorageOf;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.clashingLabels;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.option;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.runs84;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;

/** Point-in-time recovery that collects nothing. */
final class BinlogBugs {

    private static final int SHORTEST_USEFUL_TIMEOUT = 60;

    private BinlogBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("collector-own-label", "1.18-1.19")
                        .see(github("blob/v1.19.0/pkg/pxc/app/binlogcollector/binlog-collector.go"))
                        .when(
                                "the binlog storage has a label with the key of one of the operator's",
                                BinlogBugs::ownLabels)
                        .warns("the collector's pods no longer match its selector, and its Deployment is refused")
                        .workaround("Use another key"),
                bug("collector-resources", "<=1.20")
                        .see(github("issues/2262"))
                        .when(
                                "PITR has resources with no memory figure",
                                at("backup.pitr.resources", (database, cluster) -> lacksMemory(cluster)))
                        .denies(
                                "every reconcile fails while sizing the collector's buffer, and no binlogs are collected")
                        .workaround("Add a memory request or limit"),
                bug("collector-mysql-8-4", "1.16")
                        .fixedIn("1.17.0")
                        .see(ticket(1512))
                        .when(
                                "PITR is enabled on MySQL 8.4",
                                at(
                                        "backup.pitr.enabled",
                                        (database, cluster) -> cluster.collectsBinlogs() && runs84(database)))
                        .warns("the collector's functions are not installed, and it collects nothing")
                        .workaround("Use MySQL 8.0"),
                bug("collector-proxy-protocol", "<=1.13")
                        .fixedIn("1.14.0")
                        .see(ticket(1293))
                        .when(
                                "proxy_protocol_networks is set while PITR is enabled",
                                option("proxy_protocol_networks", option -> true, PxcCluster::collectsBinlogs))
                        .warns("the collector hangs on connecting")
                        .workaround("Limit the networks to the proxies' addresses"),
                bug("collector-unverified-tls", "1.11-1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1122))
                        .when(
                                "the binlog storage has verifyTLS: false",
                                binlogStorage(
                                        "verifyTLS",
                                        storage ->
                                                storage.block().get("verifyTLS").isFalse()))
                        .warns("the collector verifies the certificate anyway")
                        .workaround("Use a certificate from a public authority"),
                bug("collector-azure", "1.12-1.15")
                        .fixedIn("1.16.0")
                        .see(github("issues/1841"))
                        .when(
                                "binlogs go to Azure",
                                binlogStorage("type", storage -> storage.type() == Storage.Type.AZURE))
                        .warns("the collector stops once the GTID set has a second source, as after a restore")
                        .workaround("Collect binlogs into an S3 storage"),
                bug("collector-trailing-slash", "<=1.16")
                        .fixedIn("1.17.0")
                        .see(ticket(1567))
                        .when(
                                "the binlog bucket ends in a slash",
                                binlogStorage(
                                        "s3.bucket",
                                        storage -> storage.type() == Storage.Type.S3
                                                && storage.bucket().text().endsWith("/")))
                        .warns("objects get a double slash, which some stores refuse")
                        .workaround("Remove the slash"),
                bug("collector-single-server", "1.8+")
                        .see(github("issues/2312"))
                        .when(
                                "PITR and scheduled backups share a single server",
                                at(
                                        "pxc.size",
                                        (database, cluster) -> cluster.collectsBinlogs()
                                                && database.servers().size() == 1
                                                && !database.backups()
                                                        .schedules()
                                                        .isEmpty()))
                        .warns("the collector finds no synced server during each backup, and crashes until that ends")
                        .workaround("Run 3 servers, or expect no binlogs to be uploaded meanwhile"),
                bug("collector-short-timeout", "1.14+")
                        .see(github("issues/2078"))
                        .when(
                                "pitr.timeoutSeconds is under a minute",
                                at("backup.pitr.timeoutSeconds", (database, cluster) -> hasShortTimeout(cluster)))
                        .warns("it limits a whole round of uploads, so the collector crashes on a large binlog")
                        .workaround("Remove it; the default is 3600"));
    }

    /** Through 1.10 any block counts; from 1.11 one that names a resource. */
    private static boolean lacksMemory(PxcCluster cluster) {
        Field resources = cluster.pitr().get("resources");
        boolean counts = cluster.operatorAtLeast(11)
                ? !resources.get("requests").isEmpty()
                        || !resources.get("limits").isEmpty()
                : resources.isPresent();
        return cluster.collectsBinlogs()
                && counts
                && resources.at("requests.memory").isEmpty()
                && resources.at("limits.memory").isEmpty();
    }

    private static boolean hasShortTimeout(PxcCluster cluster) {
        double seconds = cluster.pitr().get("timeoutSeconds").json().doubleValue();
        return cluster.collectsBinlogs() && seconds > 0 && seconds < SHORTEST_USEFUL_TIMEOUT;
    }

    private static void ownLabels(Database database, Context context, Advisory.Hits hits) {
        database.workload("pitr")
                .ifPresent(collector -> clashingLabels(
                        binlogStorageOf(database).orElseThrow().block().get("labels"), collector, hits));
    }
}
