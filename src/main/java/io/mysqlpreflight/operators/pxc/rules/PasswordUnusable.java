package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;
import java.util.Set;

/** System passwords pass through shell scripts, sed, SQL and ProxySQL's configuration file. */
final class PasswordUnusable implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "pxc.password-unusable",
                    "A system user's password is one that the operator rejects or that its scripts mangle.",
                    "The operator stops reconciling, or pods cannot log in and never turn ready.",
                    "Choose another password for that user.")
            .on("pxc");

    private static final Set<String> IN_PROXYSQL_FILES = Set.of("operator", "monitor", "proxyadmin");
    private static final int LONGEST_FOR_REPLICATION = 32;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        Field symbols = database.spec().at("passwordGenerationOptions.symbols");
        if (cluster.runs(PxcCluster.PROXYSQL) && hasAny(symbols.text(), "/'\"")) {
            out.at(symbols)
                    .likely()
                    .problem("a generated password with a slash or a quote breaks ProxySQL's configuration")
                    .fix("Leave those out");
        }
        Field name = database.accounts().secret();
        if (name.isEmpty()) {
            return;
        }
        out.known(context.cluster().secret(database.namespace(), name.text()))
                .ifPresent(secret -> check(cluster, name, secret, out));
    }

    // A message states the rule that a password breaks, and never which character it holds.
    private static void check(PxcCluster cluster, Field name, Secret secret, Findings out) {
        String admin = secret.text("proxyadmin");
        if ((cluster.operatorAtLeast(12) && hasAny(admin, ";:"))
                || (cluster.operatorAtLeast(17) && admin.startsWith("*"))) {
            out.at(name)
                    .subject("proxyadmin")
                    .problem(
                            "the operator rejects the proxyadmin password in Secret \"%s\" and stops reconciling, even with HAProxy",
                            secret.name())
                    .fix("Choose one without ';' or ':' that does not start with '*'");
        }
        for (String user : cluster.systemUsers()) {
            advice(cluster, user, secret.text(user))
                    .ifPresent(advice -> out.at(name)
                            .subject(user)
                            .likely()
                            .problem(
                                    "the %s password in Secret \"%s\" does not reach MySQL or the proxy intact",
                                    user, secret.name())
                            .fix("Choose one %s", advice));
        }
    }

    private static Optional<String> advice(PxcCluster cluster, String user, String password) {
        if (hasAny(password, "\r\n")) {
            return Optional.of("with no line break; encode it with printf or echo -n");
        }
        boolean forProxySql = cluster.runs(PxcCluster.PROXYSQL) && IN_PROXYSQL_FILES.contains(user);
        boolean unescaped = !cluster.operatorAtLeast(12)
                && (hasAny(password, "'\\") || (user.equals("monitor") && hasAny(password, "/")));
        if (unescaped || (forProxySql && hasAny(password, "/'\""))) {
            return Optional.of("without quotes, slashes or backslashes");
        }
        if (forProxySql && user.equals("proxyadmin") && !cluster.operatorAtLeast(17) && password.startsWith("*")) {
            return Optional.of("that does not start with '*', which ProxySQL takes for a hash");
        }
        boolean tooLong = user.equals("replication") && password.length() > LONGEST_FOR_REPLICATION;
        return tooLong && !cluster.replicaChannels().isEmpty()
                ? Optional.of("of at most 32 characters")
                : Optional.empty();
    }

    private static boolean hasAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
