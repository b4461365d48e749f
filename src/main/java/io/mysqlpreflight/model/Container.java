package io.mysqlpreflight.model;

import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A container of a {@link Pod}, in Kubernetes' own shape.
 *
 * @param resources at the block that the figures come from, which may be another component's; or where they would go
 */
public record Container(Field spec, boolean init, String name, Field resources, List<Probe> probes) {

    private static final List<Probe.Type> PROBE_TYPES = List.of(Probe.Type.values());

    public Container(Field spec, boolean init) {
        this(spec, init, spec.get("name").text(), spec.get("resources"), probesIn(spec));
    }

    private static List<Probe> probesIn(Field spec) {
        List<Probe> probes = new ArrayList<>();
        for (Probe.Type type : PROBE_TYPES) {
            Field probe = spec.get(type.key());
            if (probe.isPresent()) {
                probes.add(new Probe(type, probe));
            }
        }
        return probes;
    }

    public Field request(String resource) {
        return resources.get("requests").get(resource);
    }

    public Field limit(String resource) {
        return resources.get("limits").get(resource);
    }

    public Optional<Probe> probe(Probe.Type type) {
        for (Probe probe : probes) {
            if (probe.type() == type) {
                return Optional.of(probe);
            }
        }
        return Optional.empty();
    }
}
