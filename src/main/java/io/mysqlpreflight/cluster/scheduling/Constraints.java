package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.BoundPod;
import io.mysqlpreflight.cluster.fleet.Labels;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.PodTerm;
import io.mysqlpreflight.cluster.fleet.Requirement;
import io.mysqlpreflight.cluster.fleet.Selector;
import io.mysqlpreflight.cluster.fleet.Topology;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the affinity, anti-affinity and spread of the pods to be placed. A term that cannot be followed exactly is left
 * out: that can only make placement easier, so "cannot fit" remains a proof.
 */
final class Constraints {

    /** Each term costs a count for every node. A longer list than this is left out. */
    private static final int MAX_TERMS = 8;

    private static final Set<String> ADDED_BY_CONTROLLERS = Set.of(
            "pod-template-hash",
            "controller-revision-hash",
            "statefulset.kubernetes.io/pod-name",
            "apps.kubernetes.io/pod-index");

    private final Site site;
    private final String namespace;
    private final Map<String, Labels> labels = new LinkedHashMap<>();
    private final Map<String, List<Constraint>> byComponent = new HashMap<>();
    private boolean leftOutAList;

    Constraints(Site site, Collection<PodFootprint> pods) {
        this.site = site;
        this.namespace = site.namespace();
        pods.forEach(pod ->
                labels.put(pod.component(), Labels.of(pod.workload().pod().labels())));
        for (PodFootprint pod : pods) {
            Field affinity = pod.spec().get("affinity");
            for (Field term : required(affinity.get("podAntiAffinity").get(PodTerm.REQUIRED))) {
                addAntiAffinity(pod.component(), term);
            }
            addAffinity(pod.component(), required(affinity.get("podAffinity").get(PodTerm.REQUIRED)));
            addSpread(pod);
            addRepulsionByBoundPods(pod);
        }
    }

    static List<Field> terms(Field list) {
        List<Field> terms = list.items();
        return terms.size() > MAX_TERMS ? List.of() : terms;
    }

    private List<Field> required(Field list) {
        leftOutAList |= list.items().size() > MAX_TERMS;
        return terms(list);
    }

    /** Whether a list was too long to follow, so that a placement which meets the rest proves nothing. */
    boolean leftOutAList() {
        return leftOutAList;
    }

    List<Constraint> of(String component) {
        return byComponent.getOrDefault(component, List.of());
    }

    private Labels labelsOf(String component) {
        return Objects.requireNonNull(labels.get(component));
    }

    private void add(Constraint constraint) {
        byComponent
                .computeIfAbsent(constraint.component, component -> new ArrayList<>())
                .add(constraint);
    }

    private void addAntiAffinity(String component, Field field) {
        termOf(component, field).ifPresent(term -> {
            Topology topology = site.layout().topology(term.topologyKey());
            Set<String> matched = componentsMatching(List.of(term));
            Tally tally = new Tally(topology, matched);
            for (BoundPod bound : site.podsMatching(term)) {
                if (!site.canEvict(bound)) {
                    site.count(bound, tally);
                }
            }
            add(new AntiAffinity(component, tally, field, () -> "a pod with " + term.selector()));
            // Anti-affinity works both ways.
            for (String other : matched) {
                if (!other.equals(component)) {
                    add(new AntiAffinity(
                            other, new Tally(topology, Set.of(component)), field, () -> "a " + component + " pod"));
                }
            }
        });
    }

    private void addRepulsionByBoundPods(PodFootprint pod) {
        Labels own = labelsOf(pod.component());
        Map<String, Tally> byKey = new HashMap<>();
        for (BoundPod bound : site.podsRepelling(own)) {
            for (PodTerm term : bound.antiAffinity()) {
                if (term.matches(namespace, own)) {
                    site.count(bound, byKey.computeIfAbsent(term.topologyKey(), key -> repulsion(pod, key, bound)));
                }
            }
        }
    }

    private Tally repulsion(PodFootprint pod, String key, BoundPod example) {
        Tally tally = new Tally(site.layout().topology(key), Set.of());
        String counted = "a pod such as " + example.namespace() + "/" + example.name();
        add(new AntiAffinity(pod.component(), tally, pod.workload().replicas(), () -> counted));
        return tally;
    }

    /** The scheduler counts only pods that match every term. */
    private void addAffinity(String component, List<Field> fields) {
        if (fields.isEmpty()) {
            return;
        }
        List<PodTerm> terms = fields.stream()
                .filter(field -> field.get("namespaceSelector").isEmpty())
                .flatMap(field -> termOf(component, field).stream())
                .toList();
        if (terms.size() < fields.size()) {
            return;
        }
        List<BoundPod> matching = site.podsMatching(terms.get(0)).stream()
                .filter(pod -> terms.stream().allMatch(term -> term.matches(pod.namespace(), pod.labels())))
                .toList();
        if (componentsMatching(terms).contains(component) && matching.stream().anyMatch(site::canEvict)) {
            return; // With those pods evicted, the first of ours could go anywhere.
        }
        for (int i = 0; i < terms.size(); i++) {
            Tally tally = new Tally(site.layout().topology(terms.get(i).topologyKey()), componentsMatching(terms));
            matching.forEach(pod -> site.count(pod, tally));
            add(new Affinity(component, tally, fields.get(i), terms.get(i).selector()));
        }
    }

    private void addSpread(PodFootprint pod) {
        List<Field> required = new ArrayList<>(required(pod.spec().get("topologySpreadConstraints")));
        required.removeIf(field -> !field.get("whenUnsatisfiable").text().equals("DoNotSchedule"));
        for (Field field : required) {
            termOf(pod.component(), field).ifPresent(term -> {
                // Here alone, the scheduler reads an empty selector as counting no pod.
                PodTerm counted = term.selector().requirements().isEmpty() ? term.selecting(Selector.NOTHING) : term;
                List<BoundPod> matching = site.podsMatching(counted);
                if (matching.stream().noneMatch(site::canEvict)) {
                    Topology topology =
                            site.layout().topology(term.topologyKey()).over(spreadOver(pod, field, required));
                    Tally tally = new Tally(topology, componentsMatching(List.of(counted)));
                    matching.forEach(bound -> site.count(bound, tally));
                    add(new Spread(pod.component(), tally, field));
                }
            });
        }
    }

    /** By default a zone counts even if all its nodes are tainted or cordoned, and then holds the others back. */
    private BitSet spreadOver(PodFootprint pod, Field constraint, List<Field> required) {
        Layout layout = site.layout();
        NodeFilter filter = new NodeFilter(pod, layout);
        BitSet nodes = constraint.get("nodeAffinityPolicy").text().equals("Ignore") ? layout.all() : filter.selected();
        if (constraint.get("nodeTaintsPolicy").text().equals("Honor")) {
            nodes.andNot(filter.repelling());
        }
        for (Field each : required) {
            nodes.and(layout.topology(each.get("topologyKey").text()).covered());
        }
        return nodes;
    }

    /** Empty if the term turns on labels that only a running pod has. */
    private Optional<PodTerm> termOf(String component, Field field) {
        PodTerm term = PodTerm.of(field, namespace);
        Selector selector = term.selector();
        Labels own = labelsOf(component);
        for (String key : field.get("matchLabelKeys").texts()) {
            String value = own.get(key);
            if (value == null) {
                return Optional.empty();
            }
            selector = selector.and(Requirement.equalTo(key, value));
        }
        for (Requirement requirement : selector.requirements()) {
            if (ADDED_BY_CONTROLLERS.contains(requirement.key())) {
                return Optional.empty();
            }
        }
        return field.get("mismatchLabelKeys").isEmpty() ? Optional.of(term.selecting(selector)) : Optional.empty();
    }

    private Set<String> componentsMatching(List<PodTerm> terms) {
        Set<String> matching = new HashSet<>(labels.keySet());
        for (PodTerm term : terms) {
            matching.removeIf(component -> !term.matches(namespace, labelsOf(component)));
        }
        return matching;
    }
}
