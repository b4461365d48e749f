package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.footprint.ContainerFootprint;
import io.mysqlpreflight.cluster.footprint.Figure;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.LimitRanges;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.HashSet;
import java.util.Set;

/** The API server refuses a container that requests more than its limit, even a limit that a LimitRange supplied. */
final class RequestAboveLimit implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "resources.request-above-limit",
            "A container requests more than its limit, which may be the default of a LimitRange.",
            "The API server refuses the pods.",
            "Lower the request, or set a limit at least as high.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        Set<FieldPath> reported = new HashSet<>();
        for (PodFootprint pod : footprint.pods()) {
            for (ContainerFootprint container : pod.containers()) {
                container.limits().forEach((resource, limit) -> {
                    Figure request = container.requests().get(resource);
                    if (request != null
                            && request.quantity().millis() > limit.quantity().millis()
                            && reported.add(request.field().path())) {
                        report(request, limit, pod, footprint.limitRanges(), out);
                    }
                });
            }
        }
    }

    private static void report(Figure request, Figure limit, PodFootprint pod, LimitRanges limitRanges, Findings out) {
        out.at(request.field())
                .magnitude((double) request.amount() - limit.amount())
                .certainIf(pod.workload().size() > 0)
                .certainIf(limitRanges.isCertain(request) && limitRanges.isCertain(limit))
                .problem(
                        "requests %s, above the limit of %s, so the API server refuses the %s pods",
                        request, limit, pod.component())
                .fix("Lower the request or set limits.%s to at least %s", limit.resource(), request.quantity());
    }
}
