package io.mysqlpreflight.cluster.files;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import java.util.List;
import java.util.Optional;

/** A cluster described by ordinary manifests. A kind of which they hold no object is unknown. */
public final class FileState implements ClusterState {

    /** Followed by a kind, this is why that kind is unknown. */
    public static final String HOLDS_NO = "the state holds no ";

    private final ObjectIndex index = new ObjectIndex();
    private final Optional<Version> kubernetesVersion;
    private final Fleet fleet = new Fleet();

    public FileState(List<Manifest> objects, Optional<Version> kubernetesVersion) {
        this.kubernetesVersion = kubernetesVersion;
        for (Manifest object : objects) {
            index.put(object);
            if (Kind.NODE.describes(object) || Kind.POD.describes(object)) {
                fleet.put(object);
            }
        }
    }

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        return index.holds(kind) ? Lookup.foundOrAbsent(index.get(kind, namespace, name)) : unknown(kind);
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        return index.holds(kind) ? Lookup.found(index.list(kind, namespace)) : unknown(kind);
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        return get(Kind.SECRET, namespace, name).map(Secret::new);
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return kubernetesVersion.map(Lookup::found).orElseGet(() -> Lookup.unknown("no --kube-version was given"));
    }

    @Override
    public Lookup<Fleet> fleet() {
        return index.holds(Kind.NODE) ? Lookup.found(fleet) : unknown(Kind.NODE);
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return Lookup.unknown("files hold no OpenAPI document");
    }

    private static <T> Lookup<T> unknown(Kind kind) {
        return Lookup.unknown(HOLDS_NO + kind.name());
    }
}
