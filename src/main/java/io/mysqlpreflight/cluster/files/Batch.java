package io.mysqlpreflight.cluster.files;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.ForwardingState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import java.util.List;
import java.util.Optional;

/** Objects that are applied together, and so find each other. They never make another of their kind absent. */
public final class Batch {

    private final ObjectIndex objects = new ObjectIndex();

    /** Two overlays may each hold their own version of an object, and nothing says which is meant. */
    private final ObjectIndex ambiguous = new ObjectIndex();

    public Batch(List<Manifest> applied) {
        for (Manifest object : applied) {
            objects.put(object)
                    .filter(earlier -> !Json.same(earlier.json(), object.json()))
                    .ifPresent(ambiguous::put);
        }
    }

    /** The cluster as one object of the batch sees it: with all the others applied. */
    public ClusterState seenBy(Manifest reviewed, ClusterState cluster) {
        return new View(reviewed, cluster);
    }

    private final class View extends ForwardingState {

        private final Manifest reviewed;

        View(Manifest reviewed, ClusterState base) {
            super(base);
            this.reviewed = reviewed;
        }

        @Override
        protected ClusterState over(ClusterState other) {
            return new View(reviewed, other);
        }

        @Override
        public Lookup<Manifest> get(Kind kind, String namespace, String name) {
            return applied(kind, namespace, name)
                    .map(object ->
                            withStatus(object, base.get(kind, namespace, name).value()))
                    .orIfAbsent(() -> base.get(kind, namespace, name));
        }

        @Override
        public Lookup<Secret> secret(String namespace, String name) {
            return applied(Kind.SECRET, namespace, name)
                    .map(Secret::new)
                    .orIfAbsent(() -> base.secret(namespace, name));
        }

        @Override
        public Lookup<List<Manifest>> list(Kind kind, String namespace) {
            Lookup<List<Manifest>> stored = base.list(kind, namespace);
            return objects.holds(kind) ? stored.map(all -> withApplied(all, kind, namespace)) : stored;
        }

        private List<Manifest> withApplied(List<Manifest> stored, Kind kind, String namespace) {
            ObjectIndex all = new ObjectIndex();
            stored.forEach(all::put);
            for (Manifest object : objects.list(kind, namespace)) {
                if (applied(kind, object.namespace(), object.name()).isFound()) {
                    all.put(withStatus(object, all.get(kind, object.namespace(), object.name())));
                }
            }
            return all.list(kind, namespace);
        }

        private Lookup<Manifest> applied(Kind kind, String namespace, String name) {
            if (kind.describes(reviewed)
                    && reviewed.namespace().equals(namespace)
                    && reviewed.name().equals(name)) {
                return Lookup.absent();
            }
            return ambiguous.get(kind, namespace, name).isPresent()
                    ? Lookup.unknown("the input holds differing copies of " + kind.name() + " " + name)
                    : Lookup.foundOrAbsent(objects.get(kind, namespace, name));
        }
    }

    /** Applying an object does not touch its stored status. */
    private static Manifest withStatus(Manifest object, Optional<Manifest> stored) {
        return stored.filter(old -> old.status().isPresent())
                .map(old -> Submission.withStatusOf(Optional.of(old), object))
                .orElse(object);
    }
}
