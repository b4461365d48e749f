package io.mysqlpreflight.cluster.files;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Objects by kind, namespace and name. Of two with the same address, the later one counts. */
final class ObjectIndex {

    private final Map<String, Map<String, Map<String, Map<String, Manifest>>>> byGroup = new HashMap<>();

    /** Adds an object, and returns the one that it replaces. */
    @CanIgnoreReturnValue
    Optional<Manifest> put(Manifest object) {
        return Optional.ofNullable(byGroup.computeIfAbsent(object.group(), group -> new HashMap<>())
                .computeIfAbsent(object.kind(), kind -> new LinkedHashMap<>())
                .computeIfAbsent(object.namespace(), namespace -> new LinkedHashMap<>())
                .put(object.name(), object));
    }

    boolean holds(Kind kind) {
        return !byNamespace(kind).isEmpty();
    }

    Optional<Manifest> get(Kind kind, String namespace, String name) {
        for (Map<String, Manifest> byName : scope(kind, namespace)) {
            Manifest object = byName.get(name);
            if (object != null) {
                return Optional.of(object);
            }
        }
        return Optional.empty();
    }

    List<Manifest> list(Kind kind, String namespace) {
        List<Manifest> objects = new ArrayList<>();
        scope(kind, namespace).forEach(byName -> objects.addAll(byName.values()));
        return objects;
    }

    private Collection<Map<String, Manifest>> scope(Kind kind, String namespace) {
        Map<String, Map<String, Manifest>> byNamespace = byNamespace(kind);
        return !kind.namespaced() || namespace.equals(ClusterState.ALL_NAMESPACES)
                ? byNamespace.values()
                : List.of(byNamespace.getOrDefault(namespace, Map.of()));
    }

    private Map<String, Map<String, Manifest>> byNamespace(Kind kind) {
        return byGroup.getOrDefault(kind.group(), Map.of()).getOrDefault(kind.name(), Map.of());
    }
}
