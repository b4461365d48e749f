package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** How a database's volumes become claims, and which StorageClass serves them. */
final class Claims {

    /** A volume for which a claim is about to be made. */
    record Wanted(Workload workload, DataVolume volume) {}

    private record ToProvision(List<Wanted> claims) {}

    private static final Comparator<Manifest> BY_CREATION = Comparator.comparing(
            found -> found.metadata().get("creationTimestamp").text());

    private Claims() {}

    /** Those that a provisioner must serve: not the claims that exist already, nor any that pick their own volume. */
    static List<Wanted> toProvision(Database database, Context context) {
        return context.shared(ToProvision.class, () -> new ToProvision(wantedBy(database, context)))
                .claims();
    }

    private static List<Wanted> wantedBy(Database database, Context context) {
        List<Wanted> wanted = new ArrayList<>();
        for (Workload workload : database.workloads()) {
            Optional<Workload> before = context.before().flatMap(old -> old.workload(workload.component()));
            for (DataVolume volume : workload.volumes()) {
                Field claim = volume.claim();
                boolean provisioned = volume.type() == DataVolume.Type.CLAIM
                        && claim.get("selector").isEmpty()
                        && claim.get("volumeName").isEmpty();
                if (provisioned
                        && before.filter(old -> old.size() >= workload.size() && hasClassOf(old, volume))
                                .isEmpty()) {
                    wanted.add(new Wanted(workload, volume));
                }
            }
        }
        return wanted;
    }

    private static boolean hasClassOf(Workload workload, DataVolume volume) {
        return workload.volumes().stream()
                .anyMatch(other ->
                        other.storageClass().text().equals(volume.storageClass().text()));
    }

    static Lookup<Manifest> find(
            Database database, Workload workload, DataVolume volume, int ordinal, ClusterState cluster) {
        return cluster.get(
                Kind.CLAIM,
                database.namespace(),
                volume.name() + "-" + workload.name().text() + "-" + ordinal);
    }

    /** The class that a new claim gets: the one it names, or else the default. */
    static Optional<String> classOf(DataVolume volume, ClusterState cluster) {
        if (volume.storageClass().isPresent()) {
            return Optional.of(volume.storageClass().text());
        }
        return classes(cluster).value().flatMap(Claims::defaultAmong).map(Manifest::name);
    }

    /** Of several defaults, the newest counts. */
    static Optional<Manifest> defaultAmong(List<Manifest> classes) {
        List<Manifest> defaults = new ArrayList<>(classes);
        defaults.removeIf(found -> !isDefault(found));
        return defaults.isEmpty() ? Optional.empty() : Optional.of(Collections.max(defaults, BY_CREATION));
    }

    private static boolean isDefault(Manifest storageClass) {
        return storageClass
                        .annotation("storageclass.kubernetes.io/is-default-class")
                        .text()
                        .equals("true")
                || storageClass
                        .annotation("storageclass.beta.kubernetes.io/is-default-class")
                        .text()
                        .equals("true");
    }

    static Lookup<List<Manifest>> classes(ClusterState cluster) {
        return cluster.list(Kind.STORAGE_CLASS, ClusterState.ALL_NAMESPACES);
    }

    /** ", such as gp3 or fast", to end a fix with; nothing if no class is known. */
    static String examples(ClusterState cluster) {
        List<Manifest> classes = classes(cluster).value().orElse(List.of());
        return classes.isEmpty()
                ? ""
                : classes.stream().map(Manifest::name).limit(3).collect(Collectors.joining(" or ", ", such as ", ""));
    }
}
