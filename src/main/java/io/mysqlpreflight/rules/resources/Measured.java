package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.ContainerFootprint;
import io.mysqlpreflight.cluster.footprint.Figure;
import io.mysqlpreflight.cluster.footprint.LimitRanges;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.DataVolume;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A container, a pod or a claim, as a LimitRange sees it. */
sealed interface Measured {

    /** A figure in the scheduler's units, how it is shown, and the field behind it. */
    record Value(long amount, Supplier<String> shown, Field field) {}

    /** Begins a sentence: "the pxc volume". */
    String what();

    Optional<Value> request(String resource);

    Optional<Value> limit(String resource);

    /** The block in which a missing figure belongs. */
    Field resources();

    /** False if a figure is a default on which LimitRanges disagree. */
    boolean isCertain(LimitRanges ranges);

    /** The parts of a pod that bounds of this type apply to. */
    static List<Measured> partsOf(PodFootprint pod, String type) {
        List<Measured> parts = new ArrayList<>();
        switch (type) {
            case "Container" -> pod.containers().forEach(container -> parts.add(new OneContainer(pod, container)));
            case "Pod" -> parts.add(new WholePod(pod));
            case "PersistentVolumeClaim" -> {
                for (DataVolume volume : pod.workload().volumes()) {
                    volume.size().quantity().ifPresent(size -> parts.add(new Claim(pod, volume, size)));
                }
            }
            default -> {}
        }
        return parts;
    }

    record OneContainer(PodFootprint pod, ContainerFootprint container) implements Measured {

        @Override
        public String what() {
            return "container " + container.name() + " of the " + pod.component() + " pod";
        }

        @Override
        public Optional<Value> request(String resource) {
            return container.request(resource).map(OneContainer::value);
        }

        @Override
        public Optional<Value> limit(String resource) {
            return container.limit(resource).map(OneContainer::value);
        }

        private static Value value(Figure figure) {
            return new Value(figure.amount(), figure::toString, figure.field());
        }

        @Override
        public Field resources() {
            return container.container().resources();
        }

        @Override
        public boolean isCertain(LimitRanges ranges) {
            return Stream.concat(container.requests().values().stream(), container.limits().values().stream())
                    .allMatch(ranges::isCertain);
        }
    }

    record WholePod(PodFootprint pod) implements Measured {

        @Override
        public String what() {
            return "the " + pod.component() + " pod as a whole";
        }

        @Override
        public Optional<Value> request(String resource) {
            return value(resource, pod.requests(), pod.mainRequest(resource));
        }

        @Override
        public Optional<Value> limit(String resource) {
            return value(resource, pod.limits(), pod.mainLimit(resource));
        }

        /** LimitRanger leaves a RuntimeClass's overhead out. */
        private Optional<Value> value(String resource, Amounts total, Field field) {
            long amount = total.minus(pod.overhead()).get(resource);
            return amount > 0
                    ? Optional.of(
                            new Value(amount, () -> Units.of(resource, amount).show(amount), field))
                    : Optional.empty();
        }

        @Override
        public Field resources() {
            return pod.hungriest(Amounts.MEMORY)
                    .map(container -> container.container().resources())
                    .orElse(pod.workload().block());
        }

        @Override
        public boolean isCertain(LimitRanges ranges) {
            return pod.containers().stream().allMatch(container -> new OneContainer(pod, container).isCertain(ranges));
        }
    }

    /** A claim's request is held against both bounds. */
    record Claim(PodFootprint pod, DataVolume volume, Quantity size) implements Measured {

        @Override
        public String what() {
            return "the " + pod.component() + " volume";
        }

        @Override
        public Optional<Value> request(String resource) {
            return resource.equals("storage")
                    ? Optional.of(new Value(size.units(), size::toString, volume.size()))
                    : Optional.empty();
        }

        @Override
        public Optional<Value> limit(String resource) {
            return request(resource);
        }

        @Override
        public Field resources() {
            return volume.claim().get("resources");
        }

        @Override
        public boolean isCertain(LimitRanges ranges) {
            return true;
        }
    }
}
