package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.Identity;
import io.mysqlpreflight.operators.Installation;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** Both operators watch only their own namespace unless told otherwise, and say nothing about objects elsewhere. */
public final class NamespaceUnwatched implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "percona.namespace-unwatched",
                    "The operator is installed, but no copy of it watches the new cluster's namespace.",
                    "The cluster is stored and nothing happens: no pod, no status and no event.",
                    "Create it in a watched namespace, or add this one to the operator's WATCH_NAMESPACE.")
            .on("pxc")
            .on("ps");

    private final Identity operator;

    public NamespaceUnwatched(Identity operator) {
        this.operator = operator;
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        // A release is read only from a Deployment that watches the namespace.
        if (!context.isNew() || database.release().source() == Release.Source.DEPLOYMENT) {
            return;
        }
        List<Installation> copies =
                out
                        .known(context.cluster().list(Kind.DEPLOYMENT, ClusterState.ALL_NAMESPACES))
                        .orElse(List.of())
                        .stream()
                        .flatMap(deployment -> operator.installationIn(deployment).stream())
                        .toList();
        // The other namespaces go unnamed: they may be other tenants'.
        if (!copies.isEmpty() && copies.stream().noneMatch(copy -> copy.watches(database.namespace()))) {
            out.at(database.manifest().metadata().get("namespace"))
                    .problem("no copy of the operator watches %s, so nothing will be created", database.namespace())
                    .fix("Install one there, or add it to WATCH_NAMESPACE");
        }
    }
}
