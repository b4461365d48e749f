package io.mysqlpreflight.cluster.footprint;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The pods of a database as the API server will admit them. Where LimitRanges or a RuntimeClass cannot be read they add
 * nothing, so the footprint is then a lower bound.
 *
 * @param pods in the order of the database's workloads
 * @param limitRangesUnknown why the namespace's LimitRanges could not be read, if they could not
 */
public record Footprint(
        Database database, List<PodFootprint> pods, LimitRanges limitRanges, Optional<String> limitRangesUnknown) {

    private static final Version POD_LEVEL_RESOURCES = new Version(1, 34, 0);

    public static Footprint of(Database database, ClusterState cluster) {
        Lookup<List<Manifest>> ranges = cluster.list(Kind.LIMIT_RANGE, database.namespace());
        LimitRanges limitRanges = new LimitRanges(ranges.value().orElse(List.of()));
        FigureReader figures = new FigureReader();
        List<PodFootprint> pods = new ArrayList<>();
        for (Workload workload : database.workloads()) {
            Field spec = workload.pod().spec();
            pods.add(new PodFootprint(
                    workload, figures, limitRanges, runtimeClass(spec, cluster), hasPodLevelResources(spec, cluster)));
        }
        return new Footprint(database, pods, limitRanges, ranges.whyUnknown());
    }

    private static Optional<Manifest> runtimeClass(Field spec, ClusterState cluster) {
        String name = spec.get("runtimeClassName").text();
        return name.isEmpty()
                ? Optional.empty()
                : cluster.get(Kind.RUNTIME_CLASS, "", name).value();
    }

    private static boolean hasPodLevelResources(Field spec, ClusterState cluster) {
        return !spec.get("resources").isEmpty()
                && cluster.kubernetesVersion()
                        .value()
                        .filter(version -> version.atLeast(POD_LEVEL_RESOURCES))
                        .isPresent();
    }

    public Optional<PodFootprint> pod(String component) {
        for (PodFootprint pod : pods) {
            if (pod.component().equals(component)) {
                return Optional.of(pod);
            }
        }
        return Optional.empty();
    }

    /** The container that runs mysqld in the database's own pods. */
    public Optional<ContainerFootprint> server() {
        return pods.get(0).container(database.mysql().container());
    }
}
