package io.mysqlpreflight.cluster.live;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.ForwardingState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import java.util.Optional;

/**
 * The view against which a denial is checked again. Everything in it is read live, or, where it is too large for that
 * (CRDs, the OpenAPI document, the fleet), shown by the API server to be unchanged.
 */
final class ConfirmedView extends ForwardingState {

    private final WatchedCluster caches;
    private final Reader reader;
    private final Memo confirmed = new Memo();

    ConfirmedView(WatchedCluster caches, Reader reader, ClusterState direct) {
        super(direct);
        this.caches = caches;
        this.reader = reader;
    }

    @Override
    protected ClusterState over(ClusterState other) {
        return new ConfirmedView(caches, reader, other);
    }

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        Ref object = new Ref(kind, namespace, name);
        Optional<Manifest> crd = kind.equals(Kind.CRD) ? caches.cached(object) : Optional.empty();
        if (crd.isEmpty()) {
            return base.get(kind, namespace, name);
        }
        return confirmed.get(
                object,
                () -> reader.metadataOf(object)
                        .flatMap(live -> versionOf(live).equals(versionOf(crd.get()))
                                ? Lookup.found(crd.get())
                                : base.get(kind, namespace, name)));
    }

    private static String versionOf(Manifest object) {
        return object.metadata().get("resourceVersion").text();
    }

    @Override
    public Lookup<Fleet> fleet() {
        return confirmed.get("fleet", () -> caches.fleet().confirmed(reader.deadline()));
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return kubernetesVersion().flatMap(caches.server()::schemasOf);
    }
}
