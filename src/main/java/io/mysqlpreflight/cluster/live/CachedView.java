package io.mysqlpreflight.cluster.live;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One review's view: the caches first, then the API server. */
final class CachedView implements ClusterState {

    private final WatchedCluster caches;
    private final Reader reader;
    private final DirectView direct;
    private final Set<Ref> prefetched = new HashSet<>();
    private boolean usedCache;

    CachedView(WatchedCluster caches, Reader reader, DirectView direct) {
        this.caches = caches;
        this.reader = reader;
        this.direct = direct;
    }

    /**
     * An object that the cache lacks may have been applied a moment ago, so the API server is asked. The exception is a
     * claim that the manifest does not name: rules look for each pod's future claim, and expect to find none.
     */
    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        Ref object = new Ref(kind, namespace, name);
        if (kind.equals(Kind.CLAIM) && !prefetched.contains(object) && caches.holds(kind)) {
            usedCache = true;
            return Lookup.foundOrAbsent(caches.cached(object));
        }
        return cachedOr(caches.cached(object), () -> direct.get(kind, namespace, name));
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        return cachedOr(caches.cached(Selection.in(kind, namespace)), () -> direct.list(kind, namespace));
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        return direct.secret(namespace, name);
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return cachedOr(caches.server().version(), direct::kubernetesVersion);
    }

    @Override
    public Lookup<Fleet> fleet() {
        return caches.fleet().current().ifFound(fleet -> usedCache = true);
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return kubernetesVersion().flatMap(caches.server()::schemasOf);
    }

    @Override
    public void prefetch(Collection<Ref> objects) {
        prefetched.addAll(objects);
        direct.prefetch(objects.stream()
                .filter(object -> caches.cached(object).isEmpty())
                .toList());
    }

    @Override
    public <T> void overlap(List<T> items, Consumer<T> task) {
        direct.overlap(items, task);
    }

    @Override
    public Optional<ClusterState> uncached() {
        return usedCache ? Optional.of(new ConfirmedView(caches, reader, direct)) : Optional.empty();
    }

    private <T> Lookup<T> cachedOr(Optional<T> cached, Supplier<Lookup<T>> read) {
        usedCache |= cached.isPresent();
        return cached.map(Lookup::found).orElseGet(read);
    }
}
