package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.Container;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Every request, limit and volume size that the user wrote for a component that runs. */
final class WrittenFigures {

    enum Use {
        REQUEST,
        LIMIT,
        VOLUME
    }

    /** @param resources the block that holds it, with its requests and limits */
    record Entry(
            Use use, String resource, Field field, Optional<Quantity> quantity, Field resources, Workload workload) {}

    private final List<Entry> entries = new ArrayList<>();

    /** Those that pass the test, once each, although several containers may share one. */
    static Collection<Entry> where(Predicate<Entry> test, Database database, Context context) {
        Map<FieldPath, Entry> passed = new LinkedHashMap<>();
        for (Entry entry : context.shared(WrittenFigures.class, () -> new WrittenFigures(database)).entries) {
            if (test.test(entry)) {
                passed.putIfAbsent(entry.field().path(), entry);
            }
        }
        return passed.values();
    }

    private WrittenFigures(Database database) {
        for (Workload workload : database.workloads()) {
            if (workload.size() > 0) {
                addAll(workload);
            }
        }
    }

    private void addAll(Workload workload) {
        for (Container container : workload.pod().allContainers()) {
            Field resources = container.resources();
            if (resources.isPresent()) {
                resources.get("limits").forEachEntry((name, field) -> add(Use.LIMIT, name, field, resources, workload));
                resources
                        .get("requests")
                        .forEachEntry((name, field) -> add(Use.REQUEST, name, field, resources, workload));
            }
        }
        for (DataVolume volume : workload.volumes()) {
            add(Use.VOLUME, "storage", volume.size(), volume.claim().get("resources"), workload);
        }
    }

    private void add(Use use, String resource, Field field, Field resources, Workload workload) {
        if (field.isWritten() && !field.text().isEmpty()) {
            entries.add(new Entry(use, resource, field, field.quantity(), resources, workload));
        }
    }
}
