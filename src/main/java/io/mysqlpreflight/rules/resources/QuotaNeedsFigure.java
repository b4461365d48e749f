package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.footprint.ContainerFootprint;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Under a quota on CPU or memory every container must state that figure, the operator's own included. */
final class QuotaNeedsFigure implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.quota-needs-figure",
            "A ResourceQuota counts CPU or memory, and a container has no such request or limit, not even from a LimitRange.",
            "The API server refuses the pods with \"failed quota: must specify\".",
            "Set the figures on every container, or add a LimitRange with defaults for those that the operator adds.");

    private static final Set<String> COMPULSORY =
            Set.of("cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory");
    private static final int CONTAINERS_NAMED = 4;

    private record Gap(String container, String key, Field field) {}

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        for (Quota quota : Quota.inNamespaceOf(footprint.database(), context.cluster(), out)) {
            List<String> keys = new ArrayList<>(quota.keys());
            keys.retainAll(COMPULSORY);
            List<Gap> gaps = new ArrayList<>();
            for (PodFootprint pod : footprint.pods()) {
                if (!keys.isEmpty() && mustStateFigures(pod) && quota.covers(pod, context.cluster())) {
                    addGaps(pod, keys, gaps);
                }
            }
            if (!gaps.isEmpty()) {
                report(quota, gaps, out);
            }
        }
    }

    /** Figures on the pod itself excuse its containers. */
    private static boolean mustStateFigures(PodFootprint pod) {
        return pod.workload().size() > 0
                && pod.podRequests().isEmpty()
                && pod.podLimits().isEmpty();
    }

    /** Init containers come last, so that the finding stands at a field that the user knows. */
    private static void addGaps(PodFootprint pod, List<String> keys, List<Gap> gaps) {
        List<ContainerFootprint> containers = new ArrayList<>(pod.containers());
        containers.sort(Comparator.comparing(container -> container.container().init()));
        for (ContainerFootprint container : containers) {
            for (String key : keys) {
                gap(pod, container, key).ifPresent(gaps::add);
            }
        }
    }

    private static Optional<Gap> gap(PodFootprint pod, ContainerFootprint container, String key) {
        String resource = Quota.resourceOf(key);
        boolean limit = key.startsWith("limits.");
        if ((limit ? container.limits() : container.requests()).containsKey(resource)) {
            return Optional.empty();
        }
        Field field = limit
                ? container.container().limit(resource)
                : container.container().request(resource);
        return Optional.of(new Gap(pod.component() + "/" + container.name(), key, field));
    }

    private static void report(Quota quota, List<Gap> gaps, Findings out) {
        List<String> containers = gaps.stream().map(Gap::container).distinct().toList();
        int unnamed = containers.size() - CONTAINERS_NAMED;
        out.at(gaps.get(0).field())
                .subject(quota.name())
                .magnitude(gaps.size())
                .problem(
                        "ResourceQuota \"%s\" refuses pods unless every container sets %s; these do not: %s%s",
                        quota.name(),
                        gaps.stream().map(Gap::key).distinct().collect(Collectors.joining(", ")),
                        containers.stream().limit(CONTAINERS_NAMED).collect(Collectors.joining(", ")),
                        unnamed > 0 ? " and " + unnamed + " more" : "")
                .fix("Set them, or add a LimitRange with defaults");
    }
}
