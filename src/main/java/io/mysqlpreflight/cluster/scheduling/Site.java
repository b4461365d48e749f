package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.BoundPod;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.cluster.fleet.Host;
import io.mysqlpreflight.cluster.fleet.Labels;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.PodTerm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The fleet as one database's new pods find it: without the pods that they replace or may evict. */
final class Site {

    private final Fleet fleet;
    private final String namespace;
    private final Set<String> releasedNames = new HashSet<>();
    private final int evictsBelow;
    private final Layout layout;
    private final Amounts[] free;

    /** @param released pods of the namespace */
    Site(Fleet fleet, String namespace, List<BoundPod> released, int evictsBelow) {
        this.fleet = fleet;
        this.namespace = namespace;
        this.evictsBelow = evictsBelow;
        List<Host> hosts = new ArrayList<>(fleet.hosts());
        this.layout = fleet.layoutOf(hosts);
        this.free = new Amounts[hosts.size()];
        for (int node = 0; node < free.length; node++) {
            free[node] = hosts.get(node).freeAt(evictsBelow);
        }
        released.forEach(pod -> releasedNames.add(pod.name()));
        for (BoundPod pod : released) {
            int node = layout.numberOf(pod.node());
            if (node >= 0) {
                free[node] = hosts.get(node).freeWithout(this::mayLeave);
            }
        }
    }

    String namespace() {
        return namespace;
    }

    Layout layout() {
        return layout;
    }

    Amounts free(int node) {
        return free[node];
    }

    boolean canEvict(BoundPod pod) {
        return pod.priority() < evictsBelow;
    }

    /** By name, since a watch may replace the pod while it is being looked at. */
    private boolean isReleased(BoundPod pod) {
        return releasedNames.contains(pod.name()) && pod.namespace().equals(namespace);
    }

    private boolean mayLeave(BoundPod pod) {
        return canEvict(pod) || isReleased(pod);
    }

    /** The pods that will stay and whose anti-affinity means a pod with these labels, by name. */
    List<BoundPod> podsRepelling(Labels labels) {
        List<BoundPod> repelling = new ArrayList<>();
        for (Collection<BoundPod> pods : List.of(fleet.podsIn(namespace), fleet.podsRepellingOtherNamespaces())) {
            for (BoundPod pod : pods) {
                if (pod.repels(namespace, labels) && !mayLeave(pod)) {
                    repelling.add(pod);
                }
            }
        }
        repelling.sort(Comparator.comparing(BoundPod::name));
        return repelling;
    }

    /** Includes pods that may be evicted, since they also may not be. */
    List<BoundPod> podsMatching(PodTerm term) {
        List<BoundPod> matching = new ArrayList<>();
        for (String searched : term.everyNamespace() ? fleet.namespaces() : term.namespaces()) {
            for (BoundPod pod : fleet.podsIn(searched)) {
                if (term.selector().matches(pod.labels()) && !isReleased(pod)) {
                    matching.add(pod);
                }
            }
        }
        return matching;
    }

    void count(BoundPod pod, Tally tally) {
        int node = layout.numberOf(pod.node());
        if (node >= 0) {
            tally.add(node, 1);
        }
    }
}
