package io.mysqlpreflight.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.ForwardingState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A review that waits for one answer before it asks the next question takes as many round trips as it has reads. */
class PrefetchTest {

    private static final Set<Kind> NEVER_CACHED = Set.of(Kind.SECRET, Kind.CONFIG_MAP);

    private final List<Ref> prefetched = new ArrayList<>();
    private final List<Ref> awaited = new ArrayList<>();

    @Test
    void asksAtOnceForAllThatAClusterNames() {
        validate("pxc/cluster", """
                spec.pxc.imagePullSecrets: [{name: registry}]
                spec.pxc.sidecars: [{name: a, image: a, envFrom: [{configMapRef: {name: settings}}]}]
                spec.backup.storages.spare: {type: s3, s3: {bucket: spare, credentialsSecret: spare}}
                """);

        assertThat(awaited).extracting(Ref::name).contains("registry", "settings", "spare");
        assertThat(awaited)
                .filteredOn(read -> NEVER_CACHED.contains(read.kind()))
                .isSubsetOf(prefetched);
        assertThat(prefetched).isSubsetOf(awaited);
    }

    private void validate(String fixture, String edits) {
        Engine.standard()
                .validate(Request.create(Fixtures.manifest(fixture, edits), "alice"), new Recording(States.of()));
    }

    private final class Recording extends ForwardingState {

        Recording(ClusterState base) {
            super(base);
        }

        @Override
        protected ClusterState over(ClusterState other) {
            return new Recording(other);
        }

        @Override
        public void prefetch(Collection<Ref> objects) {
            prefetched.addAll(objects);
        }

        @Override
        public Lookup<Manifest> get(Kind kind, String namespace, String name) {
            awaited.add(new Ref(kind, namespace, name));
            return super.get(kind, namespace, name);
        }

        @Override
        public Lookup<Secret> secret(String namespace, String name) {
            awaited.add(new Ref(Kind.SECRET, namespace, name));
            return super.secret(namespace, name);
        }
    }
}
