package io.mysqlpreflight.cluster.files;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.ForwardingState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Version;

/** A cluster as it would be on another version of Kubernetes. */
public final class AssumedVersion extends ForwardingState {

    private final Version version;

    public AssumedVersion(ClusterState base, Version version) {
        super(base);
        this.version = version;
    }

    @Override
    protected ClusterState over(ClusterState other) {
        return new AssumedVersion(other, version);
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return Lookup.found(version);
    }
}
