package io.mysqlpreflight.operators.pxc.restore;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.restore.Attempt;
import io.mysqlpreflight.rules.restore.TargetRule;
import java.util.List;

/** The restore Job has the Restore's resources and no others. */
final class JobResources implements TargetRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "restore.pxc-job-resources",
                    "The Restore's resources are invalid, or leave out one that a ResourceQuota demands.",
                    "The cluster is stopped, and then the Job or its pod is refused. A quota warns.",
                    "Give spec.resources requests that are within their limits, for everything that the quota"
                            + " counts.")
            .on("pxc", "1.13+");

    private static final List<String> DEMANDED =
            List.of("requests.cpu", "requests.memory", "limits.cpu", "limits.memory");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Attempt attempt, Database target, Findings out) {
        if (!PxcCluster.of(target).crAtLeast(13)) {
            return;
        }
        Field resources = attempt.restore().spec().get("resources");
        // Through 1.14 the operator rewrites the requests.
        if (attempt.release().atLeast(1, 15)) {
            resources
                    .get("requests")
                    .forEachEntry((name, request) ->
                            checkLimit(request, resources.get("limits").get(name), out));
        }
        checkQuotas(resources, attempt.context().cluster(), target.namespace(), out);
    }

    private static void checkLimit(Field request, Field limit, Findings out) {
        if (request.quantity()
                .flatMap(asked -> limit.quantity().filter(asked::isAbove))
                .isPresent()) {
            out.at(request)
                    .problem(
                            "%s is above the limit of %s; the Job would be refused with the cluster stopped",
                            request.text(), limit.text())
                    .fix("Lower the request or raise the limit");
        }
    }

    private static void checkQuotas(Field resources, ClusterState cluster, String namespace, Findings out) {
        for (Manifest quota :
                cluster.list(Kind.RESOURCE_QUOTA, namespace).value().orElse(List.of())) {
            List<String> missing = DEMANDED.stream()
                    .filter(name -> demands(quota, name) && !gives(resources, name))
                    .toList();
            if (!missing.isEmpty()
                    && cluster.list(Kind.LIMIT_RANGE, namespace)
                            .value()
                            .orElse(List.of())
                            .isEmpty()) {
                out.at(resources)
                        .likely()
                        .subject(quota.name())
                        .problem(
                                "lacks %s, which ResourceQuota %s demands; the Job's pod would be refused with the cluster stopped",
                                String.join(", ", missing), quota.name())
                        .fix("Add what is missing");
            }
        }
    }

    private static boolean demands(Manifest quota, String name) {
        Field hard = quota.spec().get("hard");
        boolean scoped = !quota.spec().get("scopes").isEmpty()
                || !quota.spec().get("scopeSelector").isEmpty();
        return !scoped
                && hard.get(name).or(hard.get(name.replace("requests.", ""))).isPresent();
    }

    /** A limit stands in for its request. */
    private static boolean gives(Field resources, String name) {
        return resources
                .at(name)
                .or(resources.at(name.replace("requests.", "limits.")))
                .isPresent();
    }
}
