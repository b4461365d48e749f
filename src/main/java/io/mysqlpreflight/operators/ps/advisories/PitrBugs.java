package io.mysqlpreflight.operators.ps.advisories;

import static io.mysqlpreflight.operators.ps.Upstream.advisory;
import static io.mysqlpreflight.operators.ps.Upstream.docs;
import static io.mysqlpreflight.operators.ps.Upstream.issue;
import static io.mysqlpreflight.operators.ps.Upstream.pull;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;

/** Known bugs and limits of the binlog server. */
final class PitrBugs {

    private PitrBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                advisory("pitr-unfinished", "0.12-1.0")
                        .fixedIn("1.1.0")
                        .see(issue(1017))
                        .when("point-in-time recovery is enabled", (database, context, hits) -> {
                            Field enabled = PsCluster.of(database).pitr().get("enabled");
                            if (enabled.isTrue()) {
                                hits.at(enabled);
                            }
                        })
                        .warns("the feature is unfinished: the binlog server crashes and no restore can use it")
                        .workaround("Turn it off"),
                advisory("pitr-with-encryption", "1.1-1.2")
                        .see(pull(1483))
                        .when(
                                "point-in-time recovery is enabled with data-at-rest encryption",
                                PitrBugs::pitrWithKeyring)
                        .warns("the replay starts mysqld without its keyring and fails after the data is replaced")
                        .workaround("Rely on more frequent backups"),
                advisory("binlog-server-upgrade", "1.2")
                        .see(docs("ReleaseNotes/Kubernetes-Operator-for-PS-RN1.2.0"))
                        .when(
                                "the binlog server goes from 0.2 to a later image on the same storage",
                                PitrBugs::binlogServerUpgraded)
                        .warns("it cannot read what the old one wrote")
                        .workaround("Turn PITR off, take a full backup, and turn it on with a new prefix"),
                advisory("binlog-prefix-changed", "1.1-1.2")
                        .see(docs("backups-pitr"))
                        .when("the prefix of a running binlog server changes", PitrBugs::binlogPrefixChanged)
                        .warns("that is not supported, and earlier backups lose their binlogs")
                        .workaround("Keep it, or turn PITR off and take a full backup first"));
    }

    private static void pitrWithKeyring(Database database, Context context, Advisory.Hits hits) {
        Field enabled = PsCluster.of(database).pitr().get("enabled");
        Field keyring = database.mysql().keyringSecret();
        if (enabled.isTrue()
                && (keyring.isWritten()
                        || context.cluster()
                                .secret(database.namespace(), keyring.text())
                                .isFound())) {
            hits.at(enabled);
        }
    }

    private static void binlogServerUpgraded(Database database, Context context, Advisory.Hits hits) {
        Field server = PsCluster.of(database).binlogServer();
        context.before()
                .filter(before -> PsCluster.of(database).runsBinlogServer())
                .map(before -> PsCluster.of(before).binlogServer())
                .filter(old -> isFirstBinlogFormat(old)
                        && !isFirstBinlogFormat(server)
                        && Json.same(
                                old.get("storage").json(), server.get("storage").json()))
                .ifPresent(old -> hits.at(server.get("image")));
    }

    private static boolean isFirstBinlogFormat(Field server) {
        return server.get("image").text().contains("binlog-server-0.2");
    }

    private static void binlogPrefixChanged(Database database, Context context, Advisory.Hits hits) {
        PsCluster now = PsCluster.of(database);
        context.before()
                .map(PsCluster::of)
                .filter(was -> was.runsBinlogServer() && now.runsBinlogServer())
                .ifPresent(was -> {
                    Field prefix = now.binlogServer().at("storage.s3.prefix");
                    boolean sameFormat =
                            isFirstBinlogFormat(was.binlogServer()) == isFirstBinlogFormat(now.binlogServer());
                    if (sameFormat
                            && !was.binlogServer()
                                    .at("storage.s3.prefix")
                                    .text()
                                    .equals(prefix.text())) {
                        hits.at(prefix);
                    }
                });
    }
}
