package io.mysqlpreflight.operators.innodb.rules;

import static io.mysqlpreflight.operators.innodb.adapter.ClusterAdapter.MYSQL_USER;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Pod;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The server pods run as a particular Unix user and a particular service account, and both matter. */
final class PodIdentity implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.pod-identity",
                    "podSpec changes the servers' Unix user or service account.",
                    "The probes and the sidecar cannot log in to MySQL, or the init container may not read the cluster.",
                    "Keep user 27, and name the account in spec.serviceAccountName.")
            .on("innodb");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Pod pod = database.servers().pod();
        Field account = pod.spec().get("serviceAccountName");
        String bound = database.spec()
                .get("serviceAccountName")
                .orImplied(database.name() + "-sidecar-sa")
                .text();
        if (account.isWritten() && !account.text().equals(bound)) {
            out.at(account)
                    .problem(
                            "the operator binds its role to %s, so pods running as %s may not read the cluster and fail in initconf",
                            bound, account.text())
                    .fix("Set spec.serviceAccountName instead");
        }
        pod.container("sidecar").ifPresent(sidecar -> {
            Field user =
                    sidecar.spec().at("securityContext.runAsUser").or(pod.spec().at("securityContext.runAsUser"));
            if (user.intOr(MYSQL_USER) != MYSQL_USER) {
                out.at(user)
                        .problem(
                                "the sidecar logs in by socket as the Unix user mysql, which user %s is not, so the servers are never configured",
                                user.text())
                        .fix("Keep user %d; on OpenShift, grant the service account an SCC that allows it", MYSQL_USER);
            }
        });
    }
}
