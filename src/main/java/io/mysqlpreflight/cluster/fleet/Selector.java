package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Requirements that labels must all meet. */
public record Selector(List<Requirement> requirements) {

    /** No value is among none. */
    public static final Selector NOTHING = new Selector(List.of(new Requirement("", "In", List.of())));

    /** Reads a LabelSelector: an absent one selects nothing, and an empty one everything. */
    public static Selector of(Field labelSelector) {
        if (labelSelector.isAbsent()) {
            return NOTHING;
        }
        List<Requirement> requirements = new ArrayList<>();
        labelSelector
                .get("matchLabels")
                .forEachEntry((key, value) -> requirements.add(Requirement.equalTo(key, value.text())));
        labelSelector
                .get("matchExpressions")
                .items()
                .forEach(expression -> requirements.add(Requirement.of(expression)));
        return new Selector(List.copyOf(requirements));
    }

    public Selector and(Requirement further) {
        List<Requirement> all = new ArrayList<>(requirements);
        all.add(further);
        return new Selector(all);
    }

    public boolean matches(Labels labels) {
        for (int i = 0; i < requirements.size(); i++) {
            if (!requirements.get(i).isMetBy(labels)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return requirements.stream().map(Requirement::toString).collect(Collectors.joining(","));
    }
}
