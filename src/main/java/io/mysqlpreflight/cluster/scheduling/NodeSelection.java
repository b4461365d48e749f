package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.Requirement;
import io.mysqlpreflight.cluster.fleet.Selector;
import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one field of a pod asks of a node's labels and name: any one of its terms. */
public record NodeSelection(Field field, List<Term> terms) {

    /** Conditions on a node's labels, and on its name, which is the one field that a term may test. */
    public record Term(List<Requirement> labels, List<Requirement> name) {

        private BitSet nodes(Layout layout) {
            BitSet nodes = layout.all();
            for (Requirement requirement : labels) {
                if (!nodes.isEmpty()) {
                    nodes.and(layout.meeting(requirement));
                }
            }
            for (Requirement requirement : name) {
                layout.retain(nodes, node -> requirement.accepts(node.name()));
            }
            return nodes;
        }

        @Override
        public String toString() {
            return new Selector(Stream.concat(labels.stream(), name.stream()).toList()).toString();
        }
    }

    static NodeSelection ofSelector(Field reportAt, Field nodeSelector) {
        List<Requirement> labels = new ArrayList<>();
        nodeSelector.forEachEntry((key, value) -> labels.add(Requirement.equalTo(key, value.text())));
        return new NodeSelection(reportAt, List.of(new Term(labels, List.of())));
    }

    /** A term without conditions selects no node, so it is left out. */
    static NodeSelection ofAffinity(Field required) {
        List<Term> terms = new ArrayList<>();
        for (Field item : required.get("nodeSelectorTerms").items()) {
            Term term = new Term(requirements(item.get("matchExpressions")), requirements(item.get("matchFields")));
            if (!term.labels().isEmpty() || !term.name().isEmpty()) {
                terms.add(term);
            }
        }
        return new NodeSelection(required, terms);
    }

    private static List<Requirement> requirements(Field expressions) {
        return expressions.items().stream().map(Requirement::of).toList();
    }

    public BitSet nodes(Layout layout) {
        BitSet nodes = new BitSet();
        for (Term term : terms) {
            nodes.or(term.nodes(layout));
        }
        return nodes;
    }

    @Override
    public String toString() {
        return terms.isEmpty()
                ? "an empty term"
                : terms.stream().map(Term::toString).collect(Collectors.joining(" or "));
    }
}
