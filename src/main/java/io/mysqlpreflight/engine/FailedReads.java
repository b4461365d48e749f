package io.mysqlpreflight.engine;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.ForwardingState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import java.util.List;
import java.util.function.Consumer;

/** A view that tells a listener the reason of each read that fails. */
final class FailedReads extends ForwardingState {

    private final Consumer<String> listener;

    FailedReads(ClusterState base, Consumer<String> listener) {
        super(base);
        this.listener = listener;
    }

    @Override
    protected ClusterState over(ClusterState other) {
        return new FailedReads(other, listener);
    }

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        return base.get(kind, namespace, name).ifFailed(listener);
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        return base.list(kind, namespace).ifFailed(listener);
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        return base.secret(namespace, name).ifFailed(listener);
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return base.kubernetesVersion().ifFailed(listener);
    }

    @Override
    public Lookup<Fleet> fleet() {
        return base.fleet().ifFailed(listener);
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return base.coreSchemas().ifFailed(listener);
    }
}
