package io.mysqlpreflight.rules.placement;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Findings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the names that the user gives in one field of the pod specs. */
final class NamedInPods {

    /** A name, with the first workload that uses it. */
    record Use(Field field, Workload workload) {

        String name() {
            return field.text();
        }
    }

    private NamedInPods() {}

    /** One use for each field of the manifest, although several workloads may copy it. */
    static List<Use> at(String key, Database database) {
        Map<FieldPath, Use> uses = new LinkedHashMap<>();
        for (Workload workload : database.workloads()) {
            Field field = workload.pod().spec().get(key);
            if (field.isWritten() && !field.text().isEmpty()) {
                uses.putIfAbsent(field.path(), new Use(field, workload));
            }
        }
        return List.copyOf(uses.values());
    }

    /** Reports a name that no object of the kind has. The API server refuses a pod that uses one. */
    static void requireObject(Kind kind, Use use, String namespace, ClusterState cluster, Findings out) {
        cluster.get(kind, namespace, use.name())
                .ifUnknown(out::skipped)
                .ifAbsent(() -> out.at(use.field())
                        .problem(
                                "%s \"%s\" does not exist, so the API server refuses the %s pods",
                                kind.name(), use.name(), use.workload().component())
                        .fix("Create it or remove the field"));
    }
}
