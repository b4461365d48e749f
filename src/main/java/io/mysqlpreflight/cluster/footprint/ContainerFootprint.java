package io.mysqlpreflight.cluster.footprint;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.PodTotal;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Container;
import java.util.Map;
import java.util.Optional;

/** A container's effective requests and limits, by resource. */
public record ContainerFootprint(Container container, Map<String, Figure> requests, Map<String, Figure> limits) {

    static ContainerFootprint of(Container container, FigureReader figures, LimitRanges limitRanges) {
        Field resources = container.resources();
        if (resources.isAbsent() && !limitRanges.hasDefaults()) {
            return new ContainerFootprint(container, Map.of(), Map.of());
        }
        Map<String, Figure> requests = figures.read(resources.get("requests"));
        Map<String, Figure> limits = figures.read(resources.get("limits"));
        limits.forEach((resource, limit) -> requests.computeIfAbsent(resource, absent -> limit.asRequest()));
        limitRanges.fillIn(resources, requests, limits);
        return new ContainerFootprint(container, requests, limits);
    }

    static Amounts amountsOf(Map<String, Figure> figures) {
        Amounts amounts = Amounts.NONE;
        for (Figure figure : figures.values()) {
            amounts = amounts.with(figure.resource(), figure.amount());
        }
        return amounts;
    }

    public String name() {
        return container.name();
    }

    public Optional<Figure> request(String resource) {
        return Optional.ofNullable(requests.get(resource));
    }

    public Optional<Figure> limit(String resource) {
        return Optional.ofNullable(limits.get(resource));
    }

    public long requested(String resource) {
        Figure request = requests.get(resource);
        return request == null ? 0 : request.amount();
    }

    /** False for an init container that ends before the others start. */
    public boolean keepsRunning() {
        return !container.init() || PodTotal.isSidecar(container.spec());
    }
}
