package io.mysqlpreflight.cluster.footprint;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Quantity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A namespace's LimitRanges: the defaults that they give containers, and the bounds that they set. */
public final class LimitRanges {

    /** One entry of {@code spec.limits}; its type is Container, Pod or PersistentVolumeClaim. */
    public record Bounds(
            String limitRange,
            String type,
            Map<String, Quantity> min,
            Map<String, Quantity> max,
            Map<String, Quantity> ratio) {}

    private record Default(String limitRange, Quantity quantity) {}

    private final List<Bounds> bounds = new ArrayList<>();
    private final Map<String, Default> defaultLimits = new HashMap<>();
    private final Map<String, Default> defaultRequests = new HashMap<>();
    private boolean defaultsConflict;

    LimitRanges(List<Manifest> ranges) {
        for (Manifest range : ranges) {
            for (Field item : range.spec().get("limits").items()) {
                String type = item.get("type").text();
                bounds.add(new Bounds(
                        range.name(), type, read(item, "min"), read(item, "max"), read(item, "maxLimitRequestRatio")));
                if (type.equals("Container")) {
                    // The API server completes a LimitRange so, but has not seen one that comes from a file.
                    offer(defaultLimits, range, read(item, "max", "default"));
                    offer(defaultRequests, range, read(item, "min", "max", "default", "defaultRequest"));
                }
            }
        }
    }

    /** The named maps as one, in which later ones win. */
    private static Map<String, Quantity> read(Field item, String... keys) {
        Map<String, Quantity> quantities = new TreeMap<>();
        for (String key : keys) {
            item.get(key)
                    .forEachEntry((resource, value) ->
                            value.quantity().ifPresent(quantity -> quantities.put(resource, quantity)));
        }
        return quantities;
    }

    private void offer(Map<String, Default> defaults, Manifest range, Map<String, Quantity> offered) {
        offered.forEach((resource, quantity) -> {
            Default earlier = defaults.putIfAbsent(resource, new Default(range.name(), quantity));
            defaultsConflict |= earlier != null && !earlier.quantity().equals(quantity);
        });
    }

    public List<Bounds> bounds() {
        return List.copyOf(bounds);
    }

    /** False for a default on which LimitRanges disagree, since the API server applies them in no fixed order. */
    public boolean isCertain(Figure figure) {
        return !defaultsConflict || figure.source() != Figure.Source.LIMIT_RANGE;
    }

    /** The limit that a container gets if it states none. */
    public Optional<Quantity> defaultLimit(String resource) {
        return Optional.ofNullable(defaultLimits.get(resource)).map(Default::quantity);
    }

    /** A default limit is also a default request. */
    boolean hasDefaults() {
        return !defaultRequests.isEmpty();
    }

    void fillIn(Field resources, Map<String, Figure> requests, Map<String, Figure> limits) {
        if (hasDefaults()) {
            fillIn(defaultRequests, resources.get("requests"), requests);
            fillIn(defaultLimits, resources.get("limits"), limits);
        }
    }

    private static void fillIn(Map<String, Default> defaults, Field list, Map<String, Figure> figures) {
        defaults.forEach((resource, given) -> {
            Field field = list.get(resource);
            if (!figures.containsKey(resource) && field.quantity().isEmpty()) {
                figures.put(
                        resource,
                        new Figure(resource, given.quantity(), Figure.Source.LIMIT_RANGE, field, given.limitRange()));
            }
        });
    }
}
