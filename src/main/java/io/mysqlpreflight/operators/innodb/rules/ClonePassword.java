package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;

/** A clone replaces every account, and the sidecar then logs in with the new cluster's root password. */
final class ClonePassword implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "restore.innodb-clone-password",
                    "The new cluster's root password differs from that of the same user on the donor.",
                    "The whole database is copied, then the sidecar cannot log in and the cluster never forms. It warns for a donor that no operator is known to run.",
                    "Use the donor's root password in secretName, and change it once the cluster is ONLINE.")
            .on("innodb");

    private static final String PASSWORD = "rootPassword";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Donor.of(database).ifPresent(donor -> check(donor, database, context, out));
    }

    private static void check(Donor donor, Database database, Context context, Findings out) {
        Field own = database.accounts().secret();
        String donors = donor.secret().text();
        if (own.isEmpty() || donors.isEmpty() || donors.equals(own.text())) {
            return;
        }
        Optional<Secret> target = out.known(context.cluster().secret(database.namespace(), own.text()));
        Optional<Secret> source = out.known(context.cluster().secret(database.namespace(), donors));
        if (target.isPresent() && source.isPresent()) {
            compare(
                    own,
                    target.get(),
                    donor,
                    source.get(),
                    hasOneRootAccount(donor, database.namespace(), context),
                    out);
        }
    }

    /** The sidecar logs in by socket, as root@localhost if there is one. Only the operator is sure to have dropped that. */
    private static boolean hasOneRootAccount(Donor donor, String namespace, Context context) {
        return donor.looksLikeAMember()
                || donor.serviceIn(namespace)
                        .filter(name -> context.database(name).isFound())
                        .isPresent();
    }

    private static void compare(Field own, Secret target, Donor donor, Secret source, boolean certain, Findings out) {
        String user = target.text("rootUser").isEmpty() ? "root" : target.text("rootUser");
        if (!donor.isLoggedInAs(user)) {
            out.skipped(
                    "the password of the new cluster's root user on the donor is in no Secret that the manifest names");
        } else if (target.hasKey(PASSWORD) && source.hasKey(PASSWORD) && !target.agreesWith(source, PASSWORD)) {
            out.at(own)
                    .certainIf(certain)
                    .problem(
                            "rootPassword differs between Secrets \"%s\" and \"%s\", so the whole copy would be lost to a failed login after the clone",
                            target.name(), source.name())
                    .fix(
                            "Put the donor's password into \"%s\", and change it once the cluster is ONLINE",
                            target.name());
        }
    }
}
