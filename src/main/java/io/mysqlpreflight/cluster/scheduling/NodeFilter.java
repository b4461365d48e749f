package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.Node;
import io.mysqlpreflight.cluster.fleet.PodTerm;
import io.mysqlpreflight.cluster.fleet.Requirement;
import io.mysqlpreflight.cluster.fleet.Selector;
import io.mysqlpreflight.cluster.fleet.Taint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The nodes that a pod may use whatever else runs: its selector, node affinity and tolerations, and its RuntimeClass's. */
public final class NodeFilter {

    public static final String NOT_SELECTED = "not selected";

    /** What one field asks of a node: any one of its terms. */
    public record Selection(Field field, List<Term> terms) {

        public boolean selects(Node node) {
            for (int i = 0; i < terms.size(); i++) {
                if (terms.get(i).selects(node)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String toString() {
            return terms.isEmpty()
                    ? "an empty term"
                    : terms.stream().map(Term::toString).collect(Collectors.joining(" or "));
        }
    }

    /** Conditions on a node's labels, and on its name, which is the one field that a term may test. */
    public record Term(Selector labels, List<Requirement> name) {

        boolean selects(Node node) {
            return labels.matches(node.labels())
                    && (name.isEmpty() || name.stream().allMatch(requirement -> requirement.accepts(node.name())));
        }

        @Override
        public String toString() {
            return new Selector(Stream.concat(labels.requirements().stream(), name.stream())
                            .toList())
                    .toString();
        }
    }

    private record Toleration(String key, String operator, String value, String effect) {

        static Toleration of(Field item) {
            return new Toleration(
                    item.get("key").text(),
                    item.get("operator").text(),
                    item.get("value").text(),
                    item.get("effect").text());
        }

        boolean tolerates(Taint taint) {
            boolean comparesValue = operator.isEmpty() || operator.equals("Equal");
            return (effect.isEmpty() || effect.equals(taint.effect()))
                    && (key.isEmpty() || key.equals(taint.key()))
                    && (!comparesValue || value.equals(taint.value()));
        }
    }

    private final List<Selection> selections = new ArrayList<>();
    private final List<Toleration> tolerations = new ArrayList<>();

    public NodeFilter(PodFootprint pod) {
        Field spec = pod.spec();
        add(spec.get("nodeSelector"), spec);
        pod.runtimeClass()
                .ifPresent(runtime ->
                        add(spec.get("runtimeClassName"), runtime.root().get("scheduling")));
        Field affinity = spec.at("affinity.nodeAffinity").get(PodTerm.REQUIRED);
        if (affinity.isPresent()) {
            selections.add(new Selection(affinity, termsOf(affinity)));
        }
    }

    private void add(Field reportAt, Field scheduling) {
        List<Requirement> labels = new ArrayList<>();
        scheduling.get("nodeSelector").textMap().forEach((key, value) -> labels.add(Requirement.equalTo(key, value)));
        if (!labels.isEmpty()) {
            selections.add(new Selection(reportAt, List.of(new Term(new Selector(labels), List.of()))));
        }
        scheduling.get("tolerations").items().forEach(item -> tolerations.add(Toleration.of(item)));
    }

    /** A term without conditions selects no node, so it is left out. */
    private static List<Term> termsOf(Field affinity) {
        List<Term> terms = new ArrayList<>();
        for (Field term : affinity.get("nodeSelectorTerms").items()) {
            List<Requirement> labels = term.get("matchExpressions").items().stream()
                    .map(Requirement::of)
                    .toList();
            List<Requirement> name = term.get("matchFields").items().stream()
                    .map(Requirement::of)
                    .toList();
            if (!labels.isEmpty() || !name.isEmpty()) {
                terms.add(new Term(new Selector(labels), name));
            }
        }
        return terms;
    }

    public List<Selection> selections() {
        return List.copyOf(selections);
    }

    public boolean admits(Node node) {
        return selects(node) && tolerates(node);
    }

    public BitSet admitted(Layout layout) {
        BitSet admitted = selected(layout);
        admitted.andNot(repelling(layout));
        return admitted;
    }

    /** The nodes that meet the selector and the affinity. */
    public BitSet selected(Layout layout) {
        BitSet selected = layout.all();
        for (Selection selection : selections) {
            layout.retain(selected, selection::selects);
        }
        return selected;
    }

    /** The nodes with a taint that the pod does not tolerate. */
    public BitSet repelling(Layout layout) {
        BitSet repelling = layout.tainted();
        layout.retain(repelling, node -> !tolerates(node));
        return repelling;
    }

    private boolean selects(Node node) {
        for (Selection selection : selections) {
            if (!selection.selects(node)) {
                return false;
            }
        }
        return true;
    }

    private boolean tolerates(Node node) {
        return untolerated(node).isEmpty();
    }

    private Optional<Taint> untolerated(Node node) {
        for (Taint taint : node.taints()) {
            if (!tolerates(taint)) {
                return Optional.of(taint);
            }
        }
        return Optional.empty();
    }

    private boolean tolerates(Taint taint) {
        for (Toleration toleration : tolerations) {
            if (toleration.tolerates(taint)) {
                return true;
            }
        }
        return false;
    }

    /** Why the pod may not use the node, in a word or two that fit both one node and many. */
    public Optional<String> objection(Node node) {
        return selects(node) ? untolerated(node).map(NodeFilter::describe) : Optional.of(NOT_SELECTED);
    }

    private static String describe(Taint taint) {
        if (taint.key().equals(Taint.CORDONED.key())) {
            return "cordoned";
        }
        boolean unready =
                taint.key().equals(Taint.NOT_READY.key()) || taint.key().equals(Taint.UNREACHABLE.key());
        return unready ? "not ready" : "tainted " + taint;
    }
}
