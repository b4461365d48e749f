package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The sidecar puts the Secret's values into CREATE USER byte for byte, once, when a server is initialised. */
final class RootAccount implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "innodb.root-account",
                    "The root Secret has an empty password, a user name that cannot be used, or a value that ends in a line break.",
                    "The servers are never configured, or nobody can log in with the password that was meant.",
                    "Create the Secret with kubectl create secret --from-literal, and a user name of your own.")
            .on("innodb");

    private static final int LONGEST_USER = 32;
    private static final String ADMIN = "mysqladmin";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Field name = database.accounts().secret();
        if (!name.isEmpty() && !InitDb.isOver(database.manifest())) {
            out.known(context.cluster().secret(database.namespace(), name.text()))
                    .ifPresent(secret -> check(name, secret, out));
        }
    }

    private static void check(Field name, Secret secret, Findings out) {
        if (secret.hasKey("rootPassword") && secret.text("rootPassword").isEmpty()) {
            out.at(name)
                    .subject("rootPassword")
                    .problem(
                            "rootPassword in Secret \"%s\" is empty, so the servers are never configured",
                            secret.name())
                    .fix("Set a password");
        }
        String user = secret.text("rootUser");
        boolean takesAdmin = user.equals(ADMIN) && Set.of("", "%").contains(secret.text("rootHost"));
        if (takesAdmin || user.codePointCount(0, user.length()) > LONGEST_USER) {
            out.at(name)
                    .subject("rootUser")
                    .problem(
                            "rootUser in Secret \"%s\" is %s, so the servers are never configured",
                            secret.name(), takesAdmin ? "the operator's own account" : "longer than 32 characters")
                    .fix("Choose another user name");
        }
        List<String> broken = Stream.of("rootUser", "rootHost", "rootPassword")
                .filter(key -> secret.text(key).endsWith("\n"))
                .toList();
        if (!broken.isEmpty()) {
            out.at(name)
                    .likely()
                    .problem(
                            "%s in Secret \"%s\" ends in a line break, which becomes part of the account",
                            String.join(" and ", broken), secret.name())
                    .fix("Encode it with echo -n, or use --from-literal");
        }
    }
}
