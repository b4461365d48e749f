package io.mysqlpreflight.operators.ps.advisories;

import static io.mysqlpreflight.operators.ps.Upstream.advisory;
import static io.mysqlpreflight.operators.ps.Upstream.docs;
import static io.mysqlpreflight.operators.ps.Upstream.pull;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.ps.Part;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.operators.ps.PsWorkloads;
import io.mysqlpreflight.operators.ps.SystemUsers;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;
import java.util.function.Function;

/** Known bugs in the proxies, the orchestrator, monitoring, certificates and passwords. */
final class ClusterBugs {

    private static final Kind PXC_CLUSTER =
            new Kind("pxc.percona.com", "v1", "PerconaXtraDBCluster", "perconaxtradbclusters", true);

    private ClusterBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                advisory("cluster-issuer", "0.12-1.2")
                        .see(pull(1421))
                        .when("the issuer is not a namespaced Issuer", ClusterBugs::issuerOfAnotherKind)
                        .warns("only an Issuer of that name is looked for, so no certificate is issued")
                        .workaround(
                                "Use an Issuer, or create the Certificate yourself and name its Secret in sslSecretName"),
                advisory("annotations-dropped", "0.12-1.0")
                        .fixedIn("1.1.0")
                        .see(pull(1281))
                        .when(
                                "a component has annotations",
                                (database, context, hits) -> eachWritten(
                                        database,
                                        hits,
                                        part -> part == Part.MYSQL || part.isProxy()
                                                ? List.of("annotations")
                                                : List.of()))
                        .warns("they never reach its pods")
                        .workaround("Use spec.metadata.annotations"),
                advisory("proxy-settings-dropped", "0.12")
                        .fixedIn("1.0.0")
                        .see(pull(1098))
                        .when(
                                "a proxy has a service account, priority class or scheduler",
                                (database, context, hits) -> eachWritten(
                                        database, hits, part -> PsWorkloads.droppedSettings(part, database.release())))
                        .warns("this one never reaches its pods")
                        .workaround("Remove it"),
                advisory("both-proxies", "0.12")
                        .see(pull(1124))
                        .when("HAProxy and the router are both enabled", (database, context, hits) -> {
                            PsCluster cluster = PsCluster.of(database);
                            if (Part.HAPROXY.runsIn(cluster) && Part.ROUTER.runsIn(cluster)) {
                                hits.at(cluster.router().get("enabled"));
                            }
                        })
                        .warns("both are deployed, and the CRD of every later release refuses the cluster")
                        .workaround("Enable only one"),
                advisory("router-password-change", "0.12-1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1383))
                        .when("the users Secret changes in a cluster with the router", ClusterBugs::routerGetsNewSecret)
                        .warns("the routers keep the old operator password and stop being ready")
                        .workaround("Restart the router's Deployment once the passwords have changed"),
                advisory("partial-users-secret", "0.12-1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1356))
                        .when("the users Secret of a new cluster lacks a system user", ClusterBugs::partialUsersSecret)
                        .warns("it may be copied before the rest are generated, and the pods never start")
                        .workaround("Give every system user a password"),
                advisory("orchestrator-account", "0.12-1.2")
                        .see(pull(1427))
                        .when("the orchestrator has its own service account", ClusterBugs::ownOrchestratorAccount)
                        .warns("only the default one is given the role that labels the new primary after a failover")
                        .workaround("Bind the Role " + PsWorkloads.ORCHESTRATOR_ACCOUNT + " to it"),
                advisory("orchestrator-role-shared", "0.12-1.2")
                        .see(pull(1427))
                        .when("the namespace has another async cluster", ClusterBugs::secondOrchestrator)
                        .warns("both claim one service account and Role, which go when either is deleted")
                        .workaround("Use a namespace for each"),
                advisory("pmm-read-only-root", "0.12-1.2")
                        .see(pull(1480))
                        .when("the PMM client has a read-only root file system", (database, context, hits) -> {
                            Field pmm = PsCluster.of(database).pmm();
                            Field readOnly = pmm.at("containerSecurityContext.readOnlyRootFilesystem");
                            if (PsCluster.isEnabled(pmm) && readOnly.isTrue()) {
                                hits.at(readOnly);
                            }
                        })
                        .warns("it cannot write its configuration and does not start")
                        .workaround("Remove the setting"),
                advisory("name-of-a-pxc-cluster", "0.12-1.2")
                        .see(docs("ReleaseNotes/Kubernetes-Operator-for-PS-RN0.12.0"))
                        .when(
                                "a PerconaXtraDBCluster in the namespace has the same name",
                                (database, context, hits) -> {
                                    if (context.isNew()
                                            && !database.name().isEmpty()
                                            && context.cluster()
                                                    .get(PXC_CLUSTER, database.namespace(), database.name())
                                                    .isFound()) {
                                        hits.at(database.manifest().nameField());
                                    }
                                })
                        .warns("the two operators overwrite each other's Secrets and HAProxy")
                        .workaround("Choose another name"));
    }

    private static void eachWritten(Database database, Advisory.Hits hits, Function<Part, List<String>> keys) {
        PsCluster cluster = PsCluster.of(database);
        for (Part part : Part.runningIn(cluster)) {
            keys.apply(part).stream()
                    .map(part.block(cluster)::get)
                    .filter(field -> !field.isEmpty())
                    .forEach(hits::at);
        }
    }

    /** An Issuer that merely has the same name satisfies the operator's check. */
    private static void issuerOfAnotherKind(Database database, Context context, Advisory.Hits hits) {
        Field issuer = database.spec().at("tls.issuerConf");
        Field kind = issuer.get("kind");
        String name = issuer.get("name").text();
        if (!kind.isEmpty()
                && !kind.text().equals("Issuer")
                && !name.isEmpty()
                && !context.cluster()
                        .get(Kind.ISSUER, database.namespace(), name)
                        .isFound()) {
            hits.at(kind, kind.text() + " " + name);
        }
    }

    private static void routerGetsNewSecret(Database database, Context context, Advisory.Hits hits) {
        Field secret = database.accounts().secret();
        if (Part.ROUTER.runsIn(PsCluster.of(database))
                && context.before()
                        .filter(before -> !before.accounts().secret().text().equals(secret.text()))
                        .isPresent()) {
            hits.at(secret);
        }
    }

    private static void partialUsersSecret(Database database, Context context, Advisory.Hits hits) {
        if (context.isNew()) {
            hits.known(SystemUsers.secretOf(database, context))
                    .map(secret -> SystemUsers.of(PsCluster.of(database)).stream()
                            .filter(user -> !secret.hasKey(user))
                            .toList())
                    .filter(missing -> !missing.isEmpty())
                    .ifPresent(missing -> hits.at(database.accounts().secret(), String.join(", ", missing)));
        }
    }

    /** Percona's Helm chart names the account after the cluster, and binds a role of its own to it. */
    private static void ownOrchestratorAccount(Database database, Context context, Advisory.Hits hits) {
        database.workload(Part.ORCHESTRATOR.appName())
                .map(orchestrator -> orchestrator.pod().spec().get("serviceAccountName"))
                .filter(account -> account.isWritten() && !account.text().equals(database.name() + "-orchestrator"))
                .ifPresent(hits::at);
    }

    private static void secondOrchestrator(Database database, Context context, Advisory.Hits hits) {
        PsCluster cluster = PsCluster.of(database);
        if (context.isNew() && cluster.runsOrchestrator()) {
            hits.known(context.cluster().list(context.kind(), database.namespace())).stream()
                    .flatMap(List::stream)
                    .filter(other -> !other.name().equals(database.name())
                            && new PsCluster(other, database.release()).runsOrchestrator())
                    .findFirst()
                    .ifPresent(other -> hits.at(cluster.orchestrator().get("enabled"), other.name()));
        }
    }
}
