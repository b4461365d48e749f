package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.LimitRanges;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.rules.resources.Measured.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Holds one container, pod or claim against one entry of a LimitRange, as the API server's LimitRanger does. */
final class BoundsCheck {

    /** @param stated false where the fault is a missing figure, which a webhook may yet add */
    record Fault(Field field, double excess, boolean stated, String problem, String fix) {}

    private final Measured measured;
    private final List<Fault> faults = new ArrayList<>();

    static List<Fault> faultsOf(Measured measured, LimitRanges.Bounds bounds) {
        BoundsCheck check = new BoundsCheck(measured);
        bounds.min().forEach(check::minimum);
        bounds.max().forEach(check::maximum);
        bounds.ratio().forEach(check::ratio);
        return check.faults;
    }

    private BoundsCheck(Measured measured) {
        this.measured = measured;
    }

    private void minimum(String resource, Quantity min) {
        long least = Amounts.measure(resource, min);
        if (measured.request(resource).isPresent()) {
            requestOrLimit(resource, value -> value.amount() < least)
                    .ifPresent(value -> add(
                            value,
                            (double) least - value.amount(),
                            "has " + resource + " of " + value.shown().get() + ", below the minimum of " + min,
                            "Raise it to " + min));
        } else if (least > 0) {
            addMissing("requests", resource, "minimum of " + min);
        }
    }

    private void maximum(String resource, Quantity max) {
        long most = Amounts.measure(resource, max);
        if (measured.limit(resource).isPresent()) {
            requestOrLimit(resource, value -> value.amount() > most)
                    .ifPresent(value -> add(
                            value,
                            (double) value.amount() - most,
                            "has " + resource + " of " + value.shown().get() + ", above the maximum of " + max,
                            "Lower it to " + max));
        } else {
            addMissing("limits", resource, "maximum of " + max);
        }
    }

    private Optional<Value> requestOrLimit(String resource, Predicate<Value> outside) {
        return measured.request(resource)
                .filter(outside)
                .or(() -> measured.limit(resource).filter(outside));
    }

    private void ratio(String resource, Quantity ratio) {
        Value request = measured.request(resource).orElse(null);
        Value limit = measured.limit(resource).orElse(null);
        if (request == null || request.amount() == 0 || limit == null || limit.amount() == 0) {
            addMissing(limit == null ? "limits" : "requests", resource, "maxLimitRequestRatio of " + ratio);
            return;
        }
        double excess = (double) limit.amount() / request.amount() * 1000 - ratio.millis();
        if (excess > 0) {
            String problem = "has a " + resource + " limit of " + limit.shown().get() + " on a request of "
                    + request.shown().get() + ", above the ratio of " + ratio;
            add(limit, excess, problem, "Raise the request or lower the limit");
        }
    }

    private void add(Value value, double excess, String problem, String fix) {
        faults.add(new Fault(value.field(), excess, true, problem, fix));
    }

    private void addMissing(String list, String resource, String bound) {
        String key = list + "." + resource;
        Field field = measured.resources().get(list).get(resource);
        faults.add(new Fault(field, 0, false, "has no " + key + " to hold against the " + bound, "Set " + key));
    }
}
