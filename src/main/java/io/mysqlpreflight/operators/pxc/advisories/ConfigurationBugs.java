package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.option;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;
import java.util.regex.Pattern;

/** Sound settings that the operator's scripts or connections do not survive. */
final class ConfigurationBugs {

    private static final Pattern ANSI_QUOTING = Pattern.compile("\\bANSI(_QUOTES)?\\b", Pattern.CASE_INSENSITIVE);

    private ConfigurationBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("tls-off-old-cr-version", "1.15-1.19")
                        .see(github("blob/v1.19.0/pkg/pxc/app/statefulset/node.go"))
                        .when(
                                "TLS is turned off with unsafeFlags below crVersion 1.15",
                                at(
                                        "unsafeFlags.tls",
                                        (database, cluster) -> database.tls().isFalse()
                                                && !cluster.crAtLeast(15)
                                                && !cluster.allowUnsafe().isTrue()))
                        .warns("no certificate is made, and new pods wait for its Secret")
                        .workaround("Raise crVersion, or use allowUnsafeConfigurations"),
                bug("ansi-quotes", "<=1.13")
                        .fixedIn("1.14.0")
                        .see(ticket(1264))
                        .when(
                                "sql_mode has ANSI_QUOTES",
                                option(
                                        "sql_mode",
                                        option -> ANSI_QUOTING
                                                .matcher(option.text())
                                                .find()))
                        .denies("the liveness query is a syntax error, and every server is restarted for ever")
                        .workaround("Set that mode for each session instead"),
                bug("sync-wait", "<=1.11")
                        .fixedIn("1.12.0")
                        .see(ticket(1036))
                        .when("wsrep_sync_wait is on", option("wsrep_sync_wait", ConfigurationBugs::isNotZero))
                        .warns("the probes block during a backup, and the server is restarted")
                        .workaround("Set it for each session instead"),
                bug("password-lifetime", "<=1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1225))
                        .when(
                                "default_password_lifetime is set",
                                option("default_password_lifetime", ConfigurationBugs::isNotZero))
                        .warns("the system users' passwords expire too, which stops the cluster")
                        .workaround("Set expiry on your own users"),
                bug("secure-transport", "<=1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1179))
                        .when("require_secure_transport is on", option("require_secure_transport", MyCnf.Option::isOn))
                        .warns("the operator connects in plain text and is refused")
                        .workaround("Use REQUIRE SSL on your own users"),
                bug("rotation-proxy-protocol", "<=1.14")
                        .fixedIn("1.15.0")
                        .see(ticket(1364))
                        .when(
                                "proxy_protocol_networks is set with the log collector on",
                                option("proxy_protocol_networks", option -> true, ConfigurationBugs::rotatesLogs))
                        .warns("logs are not rotated and fill the data volume")
                        .workaround("Leave 127.0.0.1 out of the networks"),
                bug("rotation-audit-log", "<=1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1255))
                        .when(
                                "an audit log is written with the log collector on",
                                at(
                                        "pxc.configuration",
                                        (database, cluster) -> rotatesLogs(cluster) && audits(database)))
                        .warns("MySQL keeps writing to the rotated file")
                        .workaround("Use audit_log_rotate_on_size"),
                bug("proxysql-configuration", "1.15-1.18")
                        .fixedIn("1.19.0")
                        .see(github("pull/2325"))
                        .when(
                                "proxysql.configuration leaves the credentials to the operator",
                                at("proxysql.configuration", (database, cluster) -> configuresProxySql(cluster)))
                        .warns("the file is mounted read-only, so the entrypoint cannot put the passwords into it")
                        .workaround("Put the file, with the real credentials, in Secret <cluster>-proxysql"),
                bug("proxysql-without-tls", "<=1.10")
                        .fixedIn("1.11.0")
                        .see(ticket(750))
                        .when(
                                "ProxySQL runs with TLS off",
                                at(
                                        "allowUnsafeConfigurations",
                                        (database, cluster) -> cluster.runs(PxcCluster.PROXYSQL)
                                                && database.tls().isFalse()))
                        .warns("it still expects certificates and may not reach the servers")
                        .workaround("Supply the TLS Secrets, or use HAProxy"),
                bug("unsafe-gains-tls", "1.15")
                        .fixedIn("1.16.0")
                        .see(ticket(1454))
                        .when("allowUnsafeConfigurations is set without tls.enabled", ConfigurationBugs::gainsTls)
                        .warns("a cluster that ran without TLS gets certificates, and restarted members cannot rejoin")
                        .workaround("Write tls.enabled: false, or true if it has TLS"));
    }

    private static boolean isNotZero(MyCnf.Option option) {
        return option.size().orElse(0) > 0;
    }

    private static boolean rotatesLogs(PxcCluster cluster) {
        return cluster.runs("logcollector");
    }

    private static boolean audits(Database database) {
        MyCnf configuration = database.mysql().configuration();
        return configuration.get("audit_log_rotate_on_size").isEmpty()
                && configuration.serverOptions().stream()
                        .anyMatch(option -> option.name().startsWith("audit_log_"));
    }

    private static boolean configuresProxySql(PxcCluster cluster) {
        return cluster.runs(PxcCluster.PROXYSQL)
                && cluster.spec().at("proxysql.configuration").text().contains("\"admin:admin\"");
    }

    private static void gainsTls(Database database, Context context, Advisory.Hits hits) {
        Field enabled = database.spec().at("tls.enabled");
        if (!context.isNew()
                && PxcCluster.of(database).allowUnsafe().isTrue()
                && enabled.isAbsent()
                && database.spec().at("tls.issuerConf").isAbsent()) {
            hits.at(enabled);
        }
    }
}
