package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import java.util.List;
import java.util.Optional;

/** The PriorityClasses, which decide whose room a pod may take. */
public final class Priorities {

    private final List<Manifest> classes;

    public Priorities(ClusterState cluster) {
        this.classes = cluster.list(Kind.PRIORITY_CLASS, ClusterState.ALL_NAMESPACES)
                .value()
                .orElse(List.of());
    }

    /** The class that the pod names, or else the cluster's default; {@code ""} for none. */
    public String classNameOf(PodFootprint pod) {
        String named = pod.spec().get("priorityClassName").text();
        return named.isEmpty() ? globalDefault().map(Manifest::name).orElse("") : named;
    }

    private Optional<Manifest> globalDefault() {
        for (Manifest found : classes) {
            if (found.root().get("globalDefault").isTrue()) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    /** The pod may evict any pod of a lower priority than this. A class that cannot be read might be the highest. */
    int evictsBelow(PodFootprint pod) {
        String name = classNameOf(pod);
        if (name.isEmpty()) {
            return 0;
        }
        return classes.stream()
                .filter(found -> found.name().equals(name))
                .map(Manifest::root)
                .map(found -> found.get("preemptionPolicy").text().equals("Never")
                        ? Integer.MIN_VALUE
                        : found.get("value").intOr(0))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }
}
