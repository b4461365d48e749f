package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** The operator uses an existing TLS Secret as it is, and the entrypoint needs all three files. */
final class TlsSecretIncomplete implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.tls-secret-incomplete",
                    "A TLS Secret that the manifest names lacks ca.crt, tls.crt or tls.key.",
                    "Members do not trust each other's certificates and cannot join, or run without TLS.",
                    "Put all three keys in the Secret. Certificates from an ACME issuer come without ca.crt.")
            .on("pxc");

    private static final List<String> KEYS = List.of("ca.crt", "tls.crt", "tls.key");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        context.cluster().overlap(List.of("sslSecretName", "sslInternalSecretName"), key -> {
            Field name = database.spec().get(key);
            if (!name.isEmpty() && database.tls().isTrue()) {
                out.known(context.cluster().secret(database.namespace(), name.text()))
                        .ifPresent(secret -> check(name, secret, out));
            }
        });
    }

    private static void check(Field name, Secret secret, Findings out) {
        List<String> missing = secret.missing(KEYS);
        if (!missing.isEmpty()) {
            out.at(name)
                    .problem(
                            "Secret \"%s\" has no %s, so members may fail to set up TLS with each other",
                            secret.name(), String.join(" or ", missing))
                    .fix("Add what is missing, or name no Secret and let the operator make one");
        }
    }
}
