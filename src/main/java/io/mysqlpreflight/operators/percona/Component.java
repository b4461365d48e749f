package io.mysqlpreflight.operators.percona;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.GeneratedObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A block such as {@code spec.haproxy}, which configures one set of pods.
 *
 * @param selector the labels by which the operator selects those pods
 */
public record Component(Field block, Map<String, String> selector) {

    private static final JsonNode ONE_AT_A_TIME = Json.object().put("maxUnavailable", 1);

    /** The user's labels and the operator's, which win. */
    public Field labels() {
        return labelsOver(block.get("labels"));
    }

    /** The same for another object of this component, such as its Service. */
    public Field labelsOver(Field written) {
        Assembly labels = Assembly.over(written);
        selector.forEach(labels::with);
        return labels.build();
    }

    /** A pod spec with the settings that are copied as they are, and topology spread with its blanks filled. */
    public Assembly podSpec() {
        return Assembly.at(block)
                .copying(block, "nodeSelector", "tolerations", "schedulerName", "priorityClassName", "runtimeClassName")
                .copying(block, "serviceAccountName", "imagePullSecrets")
                .with("securityContext", block.get("podSecurityContext"))
                .with("terminationGracePeriodSeconds", block.get("gracePeriod"))
                .with("topologySpreadConstraints", topologySpread());
    }

    /** A container that takes its image, resources and security context from this block. */
    public Assembly container(String name) {
        return Assembly.at(block)
                .with("name", name)
                .copying(block, "image", "imagePullPolicy", "resources")
                .with("securityContext", block.get("containerSecurityContext"));
    }

    /** The budget as written, or one pod at a time when the block has none. */
    public GeneratedObject disruptionBudget(Field name) {
        Field budget = block.get("podDisruptionBudget");
        Field spec = budget.isPresent() ? budget : budget.implying(ONE_AT_A_TIME);
        Field none = budget.asAbsent();
        return new GeneratedObject(Kind.DISRUPTION_BUDGET, name, none, none, spec);
    }

    /** The operator's own items, then those of the user's list whose names are still free. */
    public static Field withUsers(List<Field> own, Field written) {
        if (written.isEmpty()) {
            return Field.listOf(written, own);
        }
        Set<String> taken = new HashSet<>();
        own.forEach(item -> taken.add(item.get("name").text()));
        List<Field> all = new ArrayList<>(own);
        for (Field item : written.items()) {
            if (!taken.contains(item.get("name").text())) {
                all.add(item);
            }
        }
        return Field.listOf(written, all);
    }

    private Field topologySpread() {
        Field written = block.get("topologySpreadConstraints");
        return written.isEmpty()
                ? written
                : Field.listOf(
                        written, written.items().stream().map(this::filledIn).toList());
    }

    private Field filledIn(Field constraint) {
        Field skew = constraint.get("maxSkew");
        Assembly filled = Assembly.over(constraint)
                .with("maxSkew", skew.intOr(0) == 0 ? skew.implying(1) : skew)
                .with("topologyKey", constraint.get("topologyKey").orImplied(Spread.HOST))
                .with("whenUnsatisfiable", constraint.get("whenUnsatisfiable").orImplied("ScheduleAnyway"));
        if (constraint.get("labelSelector").isAbsent()
                && constraint.get("matchLabelKeys").isAbsent()) {
            filled.with("labelSelector", Json.object().<JsonNode>set("matchLabels", Json.object(selector)));
        }
        return filled.build();
    }
}
