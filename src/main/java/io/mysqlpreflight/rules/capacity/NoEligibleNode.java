package io.mysqlpreflight.rules.capacity;

import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.scheduling.NodeFilter;
import io.mysqlpreflight.cluster.scheduling.NodeSelection;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A pod whose selector or affinity no node meets, or that tolerates none of the nodes it selects, stays Pending. */
final class NoEligibleNode implements ShortageRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "capacity.no-eligible-node",
            "No node meets a pod's node selector and required node affinity, or all that do are tainted, cordoned or not ready.",
            "The pods stay Pending until such a node joins.",
            "Correct the selector, label a node, or add the toleration.");

    private static final int VALUES_NAMED = 3;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Diagnosis diagnosis, Findings out) {
        List<PodFootprint> homeless = new ArrayList<>();
        for (Diagnosis.Shortage shortage : diagnosis.shortages(Diagnosis.Cause.NO_ELIGIBLE_NODE)) {
            homeless.add(shortage.first().pod());
        }
        for (Diagnosis.Job job : diagnosis.jobs()) {
            if (job.eligible().isEmpty()) {
                homeless.add(job.pod());
            }
        }
        Set<String> reported = new HashSet<>();
        for (PodFootprint pod : homeless) {
            NodeFilter filter = new NodeFilter(pod, diagnosis.layout());
            if (!reported.add(origin(pod, filter))) {
                continue;
            }
            if (filter.selected().isEmpty()) {
                reportUnselected(pod, filter, diagnosis.layout(), out);
            } else {
                reportClosed(pod, filter, out);
            }
        }
    }

    /** The fields that place the pod. A restore Job has those of the database's own pods. */
    private static String origin(PodFootprint pod, NodeFilter filter) {
        return filter.selections().stream().map(NodeSelection::field).toList() + " "
                + pod.spec().get("tolerations");
    }

    private static void reportClosed(PodFootprint pod, NodeFilter filter, Findings out) {
        out.at(pod.spec().get("tolerations"))
                .subject(pod.component())
                .problem(
                        "every node that the %s pods could use is closed to them (%s), so they stay Pending",
                        pod.component(), Phrases.objections(filter, filter.selected()))
                .fix("Add a toleration or open a node");
    }

    private static void reportUnselected(PodFootprint pod, NodeFilter filter, Layout layout, Findings out) {
        List<NodeSelection> unmet = filter.selections().stream()
                .filter(selection -> selection.nodes(layout).isEmpty())
                .findFirst()
                .map(List::of)
                .orElse(filter.selections());
        String wanted = unmet.stream().map(Object::toString).collect(Collectors.joining(" and also "));
        out.at(unmet.get(0).field())
                .subject(wanted)
                .problem(
                        "no node matches %s%s, so the %s pods stay Pending",
                        wanted, offered(unmet.get(0), layout), pod.component())
                .fix("Correct it or label a node");
    }

    /** What the nodes have in place of the first label that none has. */
    private static String offered(NodeSelection selection, Layout layout) {
        return selection.terms().stream()
                .flatMap(term -> term.labels().stream())
                .filter(requirement -> layout.meeting(requirement).isEmpty())
                .findFirst()
                .map(requirement -> valuesOf(requirement.key(), layout))
                .orElse("");
    }

    private static String valuesOf(String key, Layout layout) {
        List<String> values =
                layout.topology(key).values().stream().limit(VALUES_NAMED).toList();
        return values.isEmpty()
                ? " (none has the label " + key + ")"
                : " (nodes have " + String.join(", ", values) + ")";
    }
}
