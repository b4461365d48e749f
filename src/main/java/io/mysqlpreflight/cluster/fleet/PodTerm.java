package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import java.util.List;

/**
 * A term of pod affinity or anti-affinity: which pods it means, and the node label that says what "near" is. Namespaces
 * that a selector picks by label are not followed, so such a term matches fewer pods here than in the scheduler.
 */
public record PodTerm(Selector selector, List<String> namespaces, boolean everyNamespace, String topologyKey) {

    public static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";

    public static PodTerm of(Field term, String ownNamespace) {
        Field namespaceSelector = term.get("namespaceSelector");
        List<String> named = term.get("namespaces").texts();
        return new PodTerm(
                Selector.of(term.get("labelSelector")),
                named.isEmpty() && namespaceSelector.isAbsent()
                        ? List.of(ownNamespace)
                        : named.stream().distinct().toList(),
                Selector.of(namespaceSelector).requirements().isEmpty(),
                term.get("topologyKey").text());
    }

    /** With shared strings, for a term that the fleet keeps. */
    PodTerm interned() {
        List<Requirement> requirements =
                selector.requirements().stream().map(Requirement::interned).toList();
        return new PodTerm(new Selector(List.copyOf(requirements)), namespaces, everyNamespace, topologyKey.intern());
    }

    public PodTerm selecting(Selector other) {
        return new PodTerm(other, namespaces, everyNamespace, topologyKey);
    }

    public boolean matches(String namespace, Labels labels) {
        return (everyNamespace || namespaces.contains(namespace)) && selector.matches(labels);
    }

    boolean staysWithin(String namespace) {
        return !everyNamespace && namespaces.stream().allMatch(namespace::equals);
    }
}
