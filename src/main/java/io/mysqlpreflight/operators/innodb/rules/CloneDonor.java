package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.innodb.adapter.ClusterAdapter;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;

/** The clone plugin copies files, so it needs another server of the same series, and room for all of them. */
final class CloneDonor implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "restore.innodb-donor",
                    "donorUrl has no user, or names the cluster itself or one of another MySQL version or with a larger volume.",
                    "The clone fails and the cluster never forms; it must then be deleted and created again.",
                    "Write user@host:port, and give the new cluster the donor's version and at least its volume size.")
            .on("innodb");

    /** Before this, both ends of a clone must be the same patch release. */
    private static final Version ANY_PATCH = Version.of("8.0.37");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Donor.of(database).ifPresent(donor -> check(donor, database, context, out));
    }

    private static void check(Donor donor, Database target, Context context, Findings out) {
        if (donor.user().isEmpty()) {
            out.at(donor.url())
                    .problem("names no user, and rootUser does not stand in for one, so the clone fails")
                    .fix("Write user@host:port");
        }
        Optional<String> name = donor.clusterIn(target.namespace());
        if (name.isEmpty()) {
            return;
        }
        if (!name.get().equals(target.name())) {
            out.known(context.database(name.get())).ifPresent(source -> {
                compareVersions(donor, source, target, out);
                compareVolumes(source, target, out);
            });
        } else if (donor.isInDefaultDomain()) {
            out.at(donor.url())
                    .subject(target.name())
                    .problem("is an address of this cluster itself, so there is nothing to clone")
                    .fix("Name a member of another cluster");
        }
    }

    private static void compareVersions(Donor donor, Database source, Database target, Findings out) {
        Optional<Version> from = source.mysql().version();
        Optional<Version> to = target.mysql().version();
        if (from.isEmpty() || to.isEmpty() || canClone(from.get(), to.get())) {
            return;
        }
        boolean versionsAreFirm =
                source.mysql().versionField().isWritten() && !hasOwnImage(source) && !hasOwnImage(target);
        out.at(target.mysql().versionField())
                .certainIf(versionsAreFirm && donor.isInDefaultDomain())
                .problem(
                        "MySQL %s cannot clone %s, which runs %s, so no data would be copied",
                        to.get(), source.name(), from.get())
                .fix("Set %s, and upgrade once the cluster is ONLINE", from.get());
    }

    /** An image in podSpec wins over the version. */
    private static boolean hasOwnImage(Database database) {
        return database.spec()
                .at("podSpec.containers")
                .named(ClusterAdapter.MYSQL)
                .get("image")
                .isPresent();
    }

    private static void compareVolumes(Database source, Database target, Findings out) {
        Field theirs = source.dataVolume().size();
        Field ours = target.dataVolume().size();
        if (theirs.quantity()
                .flatMap(larger -> ours.quantity().filter(larger::isAbove))
                .isPresent()) {
            out.at(ours)
                    .likely()
                    .problem(
                            "%s is less than the %s of %s, and a clone copies all of its data",
                            ours.text(), theirs.text(), source.name())
                    .fix("Request at least %s", theirs.text());
        }
    }

    private static boolean canClone(Version from, Version to) {
        return from.equals(to) || (from.sameSeries(to) && from.atLeast(ANY_PATCH) && to.atLeast(ANY_PATCH));
    }
}
