package io.mysqlpreflight.testing;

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
import java.util.function.Predicate;

/** Fails the chosen reads, as an API server in trouble does. Each read is offered to the predicate by name. */
public final class FailingState extends ForwardingState {

    private final Predicate<String> fails;

    public FailingState(ClusterState base, Predicate<String> fails) {
        super(base);
        this.fails = fails;
    }

    @Override
    protected ClusterState over(ClusterState other) {
        return new FailingState(other, fails);
    }

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        return read(kind.name() + " " + name, base.get(kind, namespace, name));
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        return read(kind.plural(), base.list(kind, namespace));
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        return read("Secret " + name, base.secret(namespace, name));
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return read("the version", base.kubernetesVersion());
    }

    @Override
    public Lookup<Fleet> fleet() {
        return read("the fleet", base.fleet());
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return read("the schemas", base.coreSchemas());
    }

    private <T> Lookup<T> read(String what, Lookup<T> answer) {
        return !answer.isUnknown() && fails.test(what) ? Lookup.failed("cannot read " + what) : answer;
    }
}
