package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.manifest.VersionRange;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.innodb.adapter.ClusterAdapter;
import io.mysqlpreflight.operators.innodb.adapter.Feature;
import io.mysqlpreflight.operators.innodb.adapter.ServerVersions;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.RuleSet;
import java.util.List;

/** Bugs of particular releases in the servers, the routers and their versions. */
final class ServerAdvisories {

    private static final String NOTES = "https://dev.mysql.com/doc/relnotes/mysql-operator/en/";
    private static final VersionRange OLD_POD_VARIABLES = VersionRange.of("<=2.0.6");
    private static final VersionRange OLD_ROUTERS = VersionRange.of("8.0.0-8.0.27");

    private ServerAdvisories() {}

    static RuleSet all() {
        return RuleSet.forDatabases(List.of(oldRouter(), oldClusterUpgrade(), replicaCertificates(), foreignDonor()));
    }

    private static Advisory<Database> oldRouter() {
        return Advisory.<Database>named("advisory.innodb-old-router")
                .in("innodb", "2.2.1+")
                .see(NOTES + "news-9-2-0-2.2.3.html")
                .when("the routers are older than 8.0.28", (database, context, hits) -> {
                    Field version = database.spec()
                            .at("router.version")
                            .or(database.spec().get("version"));
                    if (database.workload(ClusterAdapter.ROUTER).isPresent()
                            && Version.parse(version.text())
                                    .filter(OLD_ROUTERS::contains)
                                    .isPresent()) {
                        hits.at(version, version.text());
                    }
                })
                .warns("they are started with --conf-set-option, which they do not know")
                .workaround("Set router.version to 8.0.28 or later");
    }

    private static Advisory<Database> oldClusterUpgrade() {
        return Advisory.<Database>named("advisory.innodb-old-cluster-upgrade")
                .in("innodb", "2.0.9")
                .fixedIn("2.0.10")
                .see(NOTES + "news-8-0-33-2.0.9.html")
                .when(
                        "a cluster made by 2.0.6 or earlier changes its version",
                        (database, context, hits) -> context.before()
                                .filter(before ->
                                        Edits.changed(before, database, "version") && hasOldPodVariables(before))
                                .ifPresent(before -> hits.at(database.spec().get("version"))))
                .warns("the first restarted pod stays in Init:Error")
                .workaround("Patch the StatefulSet as the release notes say");
    }

    private static boolean hasOldPodVariables(Database stored) {
        String tag = stored.manifest().annotation(ServerVersions.CREATED_BY).text();
        return Version.parse(tag.substring(tag.indexOf('-') + 1))
                .filter(OLD_POD_VARIABLES::contains)
                .isPresent();
    }

    private static Advisory<Database> replicaCertificates() {
        return Advisory.<Database>named("advisory.innodb-replica-certificates")
                .in("innodb", "2.1.1-2.2.2")
                .see(InnoDbRules.REPOSITORY
                        + "/blob/9.1.0-2.2.2/mysqloperator/controller/innodbcluster/cluster_controller.py")
                .when("a cluster with its own certificates has read replicas", (database, context, hits) -> {
                    Field replicas = Feature.READ_REPLICAS.in(database);
                    if (!replicas.isEmpty()
                            && !database.spec().get("tlsUseSelfSigned").isTrue()) {
                        hits.at(replicas);
                    }
                })
                .warns("members then log in by certificate, and a replica may be unable to join")
                .workaround("Add members instead, or create the cluster with tlsUseSelfSigned");
    }

    private static Advisory<Database> foreignDonor() {
        return Advisory.<Database>named("advisory.innodb-foreign-donor")
                .in("innodb", "<=2.2.2")
                .fixedIn("2.2.3")
                .see(NOTES + "news-9-2-0-2.2.3.html")
                .when(
                        "the donor does not look like a member of an InnoDBCluster",
                        (database, context, hits) -> Donor.of(database)
                                .filter(donor -> !donor.looksLikeAMember())
                                .ifPresent(donor -> hits.at(donor.url())))
                .warns("the copy needs the accounts localroot and mysqladmin")
                .workaround("Create both on the donor first");
    }
}
