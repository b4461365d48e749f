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

/** A view that answers as another does, except where a subclass says otherwise. */
public abstract class ForwardingState implements ClusterState {

    protected final ClusterState base;

    protected ForwardingState(ClusterState base) {
        this.base = base;
    }

    /** The same changes, laid over another view. */
    protected abstract ClusterState over(ClusterState other);

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        return base.get(kind, namespace, name);
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        return base.list(kind, namespace);
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        return base.secret(namespace, name);
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return base.kubernetesVersion();
    }

    @Override
    public Lookup<Fleet> fleet() {
        return base.fleet();
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return base.coreSchemas();
    }

    @Override
    public void prefetch(Collection<Ref> objects) {
        base.prefetch(objects);
    }

    @Override
    public <T> void overlap(List<T> items, Consumer<T> task) {
        base.overlap(items, task);
    }

    @Override
    public Optional<ClusterState> uncached() {
        return base.uncached().map(this::over);
    }
}
