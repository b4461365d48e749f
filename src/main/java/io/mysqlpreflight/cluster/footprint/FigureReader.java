package io.mysqlpreflight.cluster.footprint;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Reads the requests and limits of one database. It follows the first few dozen resources that it meets and passes over
 * any others, so that the sums stay small whatever a manifest names, and are then a lower bound.
 */
final class FigureReader {

    private static final int MAX_OTHER_RESOURCES = 32;

    private final Set<String> others = new HashSet<>();

    /** A new map of the quantities in a list such as {@code resources.requests}. */
    Map<String, Figure> read(Field list) {
        Map<String, Figure> figures = new TreeMap<>();
        list.forEachEntry((resource, field) -> {
            Optional<Quantity> quantity = field.quantity();
            if (quantity.isPresent() && follows(resource)) {
                figures.put(resource, Figure.stated(resource, quantity.get(), field));
            }
        });
        return figures;
    }

    private boolean follows(String resource) {
        if (resource.equals(Amounts.CPU)
                || resource.equals(Amounts.MEMORY)
                || resource.equals(Amounts.EPHEMERAL_STORAGE)) {
            return true;
        }
        if (others.size() < MAX_OTHER_RESOURCES) {
            others.add(resource);
        }
        return others.contains(resource);
    }
}
