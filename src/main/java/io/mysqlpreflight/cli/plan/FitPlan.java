package io.mysqlpreflight.cli.plan;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.cluster.fleet.Node;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.scheduling.Group;
import io.mysqlpreflight.cluster.scheduling.NodeFilter;
import io.mysqlpreflight.cluster.scheduling.Outcome;
import io.mysqlpreflight.cluster.scheduling.Placement;
import io.mysqlpreflight.cluster.scheduling.Priorities;
import io.mysqlpreflight.cluster.scheduling.Rollout;
import io.mysqlpreflight.manifest.Json;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The part of a plan that says where the pods fit. It places all of them anew, even for a cluster that runs. */
final class FitPlan {

    private FitPlan() {}

    static ObjectNode of(Footprint footprint, ClusterState cluster) {
        Lookup<Fleet> fleet = cluster.fleet();
        return fleet.value()
                .filter(found -> !found.hosts().isEmpty())
                .map(found ->
                        of(new Placement(new Rollout(footprint, Optional.empty(), found), new Priorities(cluster))))
                .orElseGet(() -> Json.object()
                        .put("verdict", "not-checked")
                        .put("reason", fleet.whyUnknown().orElse("the cluster has no nodes")));
    }

    private static ObjectNode of(Placement placement) {
        ObjectNode fit = Json.object().put("verdict", verdict(placement));
        ArrayNode nodes = fit.putArray("nodes");
        for (int number = 0; number < placement.layout().size(); number++) {
            Node node = placement.layout().node(number);
            List<String> stated =
                    placement.resources().stream().filter(node::states).toList();
            ObjectNode json = nodes.addObject().put("name", node.name());
            json.set("free", Plan.json(placement.free(number), stated));
            json.putObject("components");
        }
        placement.groups().forEach(group -> addComponent(group, placement, nodes));
        return fit;
    }

    private static String verdict(Placement placement) {
        return switch (placement.outcome().verdict()) {
            case FITS -> placement.likelyStranded().isPresent() ? "tight" : "fits";
            case CANNOT_FIT -> "cannot-fit";
            case UNDECIDED -> "undecided";
        };
    }

    private static void addComponent(Group group, Placement placement, ArrayNode nodes) {
        NodeFilter filter = new NodeFilter(group.pod(), placement.layout());
        for (int node = 0; node < nodes.size(); node++) {
            int pods = Collections.frequency(
                    placement.outcome().arrangement(), new Outcome.Binding(group.component(), node));
            ObjectNode component = nodes.get(node)
                    .withObjectProperty("components")
                    .putObject(group.component())
                    .put("pods", pods);
            obstacle(placement, group, filter, node).ifPresent(obstacle -> component.put("obstacle", obstacle));
        }
    }

    /** Why the node cannot take even one pod of the group. */
    private static Optional<String> obstacle(Placement placement, Group group, NodeFilter filter, int node) {
        if (!group.eligible().get(node)) {
            return filter.objection(node);
        }
        List<String> lacking = placement.lacking(group, node);
        return lacking.isEmpty()
                ? placement.closing(group, node).stream()
                        .findFirst()
                        .map(constraint -> "ruled out by " + constraint.name())
                : Optional.of("short of " + String.join(" and ", lacking));
    }
}
