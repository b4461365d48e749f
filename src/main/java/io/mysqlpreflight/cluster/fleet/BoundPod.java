package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import java.util.List;
import java.util.Optional;

/**
 * What placement needs of a Pod that holds room on a node.
 *
 * @param requests with one of {@link Amounts#PODS}
 * @param antiAffinity the required terms, which also keep later pods away
 */
public record BoundPod(
        String namespace,
        String name,
        String node,
        Labels labels,
        Amounts requests,
        int priority,
        String scheduler,
        List<PodTerm> antiAffinity) {

    /** Empty for a pod that is not yet bound, has finished, or is on its way out. */
    static Optional<BoundPod> of(Manifest pod) {
        Field spec = pod.spec();
        String node = spec.get("nodeName").text();
        String phase = pod.status().get("phase").text();
        if (node.isEmpty() || phase.equals("Succeeded") || phase.equals("Failed") || pod.isTerminating()) {
            return Optional.empty();
        }
        String namespace = pod.namespace().intern();
        List<PodTerm> antiAffinity = spec.at("affinity.podAntiAffinity").get(PodTerm.REQUIRED).items().stream()
                .map(term -> PodTerm.of(term, namespace).interned())
                .toList();
        return Optional.of(new BoundPod(
                namespace,
                pod.name(),
                node.intern(),
                Labels.of(pod.metadata().get("labels")).interned(),
                requestsOf(spec).with(Amounts.PODS, 1),
                spec.get("priority").intOr(0),
                spec.get("schedulerName").text().intern(),
                antiAffinity.isEmpty() ? List.of() : antiAffinity));
    }

    private static Amounts requestsOf(Field spec) {
        PodTotal containers = new PodTotal();
        for (Field container : spec.get("containers").items()) {
            containers.addContainer(containerRequests(container.get("resources")));
        }
        for (Field container : spec.get("initContainers").items()) {
            containers.addInitContainer(container, containerRequests(container.get("resources")));
        }
        return replace(containers.total(), spec.at("resources.requests")).plus(Amounts.of(spec.get("overhead")));
    }

    /** The API server copies a limit to an absent request; a pod read from a file has not been through it. */
    private static Amounts containerRequests(Field resources) {
        return replace(Amounts.of(resources.get("limits")), resources.get("requests"));
    }

    private static Amounts replace(Amounts amounts, Field resourceList) {
        Amounts stated = Amounts.of(resourceList);
        Amounts replaced = amounts;
        for (String resource : resourceList.entries().keySet()) {
            replaced = replaced.with(resource, stated.get(resource));
        }
        return replaced;
    }

    /** Whether the pod's anti-affinity means a pod with this namespace and these labels. */
    public boolean repels(String otherNamespace, Labels otherLabels) {
        for (PodTerm term : antiAffinity) {
            if (term.matches(otherNamespace, otherLabels)) {
                return true;
            }
        }
        return false;
    }

    boolean repelsOtherNamespaces() {
        return antiAffinity.stream().anyMatch(term -> !term.staysWithin(namespace));
    }

    /** Whether the pod's name suggests that it runs a scheduler. */
    boolean mayBeScheduler() {
        return name.contains("scheduler");
    }
}
