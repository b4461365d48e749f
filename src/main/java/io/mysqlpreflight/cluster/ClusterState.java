package io.mysqlpreflight.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One review's view of the cluster. No lookup fails or outlasts the review's deadline: it answers "unknown". */
public interface ClusterState {

    String ALL_NAMESPACES = "";

    /** Any object but a Secret. The namespace of a cluster-wide kind is ignored. */
    Lookup<Manifest> get(Kind kind, String namespace, String name);

    /** Never absent, and never Secrets. Of Deployments, only those of MySQL operators need be listed. */
    Lookup<List<Manifest>> list(Kind kind, String namespace);

    Lookup<Secret> secret(String namespace, String name);

    Lookup<Version> kubernetesVersion();

    /** The nodes and the pods bound to them. */
    Lookup<Fleet> fleet();

    /** The {@code components.schemas} of the server's OpenAPI document for core/v1; descriptions may be left out. */
    Lookup<JsonNode> coreSchemas();

    /** Starts reading objects that the rules are about to ask for. */
    default void prefetch(Collection<Ref> objects) {}

    /**
     * Runs a task for each item, in any order, so that their reads go out together. A lookup may cut a task short with
     * {@link Waves.PutOff}, which the task must let pass; it then runs again.
     */
    default <T> void overlap(List<T> items, Consumer<T> task) {
        for (int i = 0; i < items.size(); i++) {
            task.accept(items.get(i));
        }
    }

    /**
     * A view that bypasses every cache, against which a denial is checked again. Empty if nothing that this view has
     * answered came from a cache.
     */
    default Optional<ClusterState> uncached() {
        return Optional.empty();
    }
}
