package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.Node;
import io.mysqlpreflight.cluster.fleet.PodTerm;
import io.mysqlpreflight.cluster.fleet.Taint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The nodes that a pod may use whatever else runs: by its selector, node affinity and tolerations, and its
 * RuntimeClass's. Each set that it returns is a new one.
 */
public final class NodeFilter {

    private static final String NOT_SELECTED = "not selected";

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

    private final Layout layout;
    private final List<NodeSelection> selections = new ArrayList<>();
    private final List<Toleration> tolerations = new ArrayList<>();
    private final BitSet selected;
    private final BitSet repelling;

    public NodeFilter(PodFootprint pod, Layout layout) {
        this.layout = layout;
        Field spec = pod.spec();
        add(spec.get("nodeSelector"), spec);
        pod.runtimeClass()
                .ifPresent(runtime ->
                        add(spec.get("runtimeClassName"), runtime.root().get("scheduling")));
        Field affinity = spec.at("affinity.nodeAffinity").get(PodTerm.REQUIRED);
        if (affinity.isPresent()) {
            selections.add(NodeSelection.ofAffinity(affinity));
        }
        this.selected = layout.all();
        for (NodeSelection selection : selections) {
            selected.and(selection.nodes(layout));
        }
        this.repelling = layout.tainted();
        layout.retain(repelling, node -> untolerated(node).isPresent());
    }

    private void add(Field reportAt, Field scheduling) {
        Field selector = scheduling.get("nodeSelector");
        if (!selector.entries().isEmpty()) {
            selections.add(NodeSelection.ofSelector(reportAt, selector));
        }
        for (Field item : scheduling.get("tolerations").items()) {
            tolerations.add(Toleration.of(item));
        }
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

    public List<NodeSelection> selections() {
        return List.copyOf(selections);
    }

    /** The nodes that meet the selector and the affinity. */
    public BitSet selected() {
        return selected.get(0, layout.size());
    }

    /** The nodes with a taint that the pod does not tolerate. */
    BitSet repelling() {
        return repelling.get(0, layout.size());
    }

    public BitSet admitted() {
        BitSet admitted = selected();
        admitted.andNot(repelling);
        return admitted;
    }

    /** Why the pod may not use the node, in a word or two that fit both one node and many. */
    public Optional<String> objection(int node) {
        return selected.get(node)
                ? untolerated(layout.node(node)).map(NodeFilter::describe)
                : Optional.of(NOT_SELECTED);
    }

    /** On how many of the given nodes each {@link #objection} stands. */
    public Map<String, Integer> objections(BitSet among) {
        Map<String, Integer> counts = new TreeMap<>();
        BitSet unselected = among.get(0, layout.size());
        unselected.andNot(selected);
        if (!unselected.isEmpty()) {
            counts.put(NOT_SELECTED, unselected.cardinality());
        }
        repelling.stream()
                .filter(node -> among.get(node) && selected.get(node))
                .forEach(node -> counts.merge(objection(node).orElseThrow(), 1, Integer::sum));
        return counts;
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
