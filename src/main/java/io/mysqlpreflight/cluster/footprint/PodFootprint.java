package io.mysqlpreflight.cluster.footprint;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.PodTotal;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Container;
import io.mysqlpreflight.model.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What each pod of a workload asks for. */
public final class PodFootprint {

    private final Workload workload;
    private final List<ContainerFootprint> containers = new ArrayList<>();
    private final Optional<Manifest> runtimeClass;
    private final Amounts overhead;
    private final Map<String, Figure> podRequests;
    private final Map<String, Figure> podLimits;
    private @Nullable Amounts requests;

    /** @param podLevel whether this Kubernetes knows {@code resources} on the pod itself */
    PodFootprint(
            Workload workload,
            FigureReader figures,
            LimitRanges limitRanges,
            Optional<Manifest> runtimeClass,
            boolean podLevel) {
        this.workload = workload;
        this.runtimeClass = runtimeClass;
        this.overhead = runtimeClass
                .map(found -> Amounts.of(found.root().at("overhead.podFixed")))
                .orElse(Amounts.NONE);
        for (Container container : workload.pod().allContainers()) {
            containers.add(ContainerFootprint.of(container, figures, limitRanges));
        }
        this.podLimits = podLevel ? figures.read(spec().at("resources.limits")) : Map.of();
        this.podRequests = podLevel ? figures.read(spec().at("resources.requests")) : Map.of();
        podLimits.forEach((resource, limit) -> {
            if (containers.stream()
                    .allMatch(container -> container.request(resource).isEmpty())) {
                podRequests.putIfAbsent(resource, limit.asRequest());
            }
        });
    }

    public Workload workload() {
        return workload;
    }

    public String component() {
        return workload.component();
    }

    public Field spec() {
        return workload.pod().spec();
    }

    /** Init containers first. */
    public List<ContainerFootprint> containers() {
        return containers;
    }

    public Optional<ContainerFootprint> container(String name) {
        for (ContainerFootprint container : containers) {
            if (container.name().equals(name)) {
                return Optional.of(container);
            }
        }
        return Optional.empty();
    }

    public Optional<Manifest> runtimeClass() {
        return runtimeClass;
    }

    public Amounts overhead() {
        return overhead;
    }

    /** The requests set on the pod itself, which replace the containers' total. */
    public Map<String, Figure> podRequests() {
        return podRequests;
    }

    public Map<String, Figure> podLimits() {
        return podLimits;
    }

    /** What the scheduler must find room for, and what a quota is charged. */
    public Amounts requests() {
        if (requests == null) {
            requests = total(container -> ContainerFootprint.amountsOf(container.requests()), podRequests)
                    .plus(overhead);
        }
        return requests;
    }

    /** The limits that are set, added up; overhead raises only those. */
    public Amounts limits() {
        Amounts limits = total(container -> ContainerFootprint.amountsOf(container.limits()), podLimits);
        for (String resource : overhead.resources()) {
            if (limits.get(resource) > 0) {
                limits = limits.with(resource, Amounts.add(limits.get(resource), overhead.get(resource)));
            }
        }
        return limits;
    }

    /** What the pod would request of a resource if the container request at {@code path} were {@code amount}. */
    public long requestIf(String resource, FieldPath path, long amount) {
        Amounts total = total(
                container -> Amounts.NONE.with(
                        resource,
                        container.container().request(resource).path().equals(path)
                                ? amount
                                : container.requested(resource)),
                podRequests);
        return Amounts.add(total.get(resource), overhead.get(resource));
    }

    /** The container that asks for most of a resource, preferring one that keeps running. */
    public Optional<ContainerFootprint> hungriest(String resource) {
        return containers.stream()
                .max(Comparator.<ContainerFootprint>comparingLong(container -> container.requested(resource))
                        .thenComparing(ContainerFootprint::keepsRunning));
    }

    /** The field that does most to set the pod's request. */
    public Field mainRequest(String resource) {
        return Optional.ofNullable(podRequests.get(resource))
                .or(() -> hungriest(resource).flatMap(container -> container.request(resource)))
                .map(Figure::field)
                .orElse(workload.replicas());
    }

    /** The field that does most to set the pod's limit. */
    public Field mainLimit(String resource) {
        return Optional.ofNullable(podLimits.get(resource))
                .or(() -> containers.stream()
                        .flatMap(container -> container.limit(resource).stream())
                        .max(Comparator.comparingLong(Figure::amount)))
                .map(Figure::field)
                .orElse(workload.replicas());
    }

    private Amounts total(Function<ContainerFootprint, Amounts> amounts, Map<String, Figure> podLevel) {
        PodTotal sum = new PodTotal();
        for (ContainerFootprint container : containers) {
            if (container.container().init()) {
                sum.addInitContainer(container.container().spec(), amounts.apply(container));
            } else {
                sum.addContainer(amounts.apply(container));
            }
        }
        Amounts total = sum.total();
        for (Figure figure : podLevel.values()) {
            total = total.with(figure.resource(), figure.amount());
        }
        return total;
    }
}
