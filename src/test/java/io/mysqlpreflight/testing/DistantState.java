package io.mysqlpreflight.testing;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.ForwardingState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.cluster.Waves;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Answers for some kinds a round trip after it is asked, as an API server does, and counts those waited for. */
public final class DistantState extends ForwardingState {

    private final Predicate<Kind> distant;
    private final Waves waves = new Waves();
    private final Map<Ref, Integer> arrivals = new HashMap<>();
    private final Map<Ref, Integer> awaited = new HashMap<>();
    private int now;

    public DistantState(ClusterState base, Predicate<Kind> distant) {
        super(base);
        this.distant = distant;
    }

    public int roundTrips() {
        return now;
    }

    /** Each read, with the round trip that brought its answer; a list has no name. */
    public Map<Ref, Integer> reads() {
        return awaited;
    }

    @Override
    protected ClusterState over(ClusterState other) {
        return new DistantState(other, distant);
    }

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        await(new Ref(kind, namespace, name));
        return base.get(kind, namespace, name);
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        await(new Ref(kind, namespace, ""));
        return base.list(kind, namespace);
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        await(new Ref(Kind.SECRET, namespace, name));
        return base.secret(namespace, name);
    }

    @Override
    public void prefetch(Collection<Ref> objects) {
        for (Ref object : objects) {
            arrivals.putIfAbsent(object, now + 1);
            waves.asked(object);
        }
    }

    @Override
    public <T> void overlap(List<T> items, Consumer<T> task) {
        waves.run(items, task);
    }

    private void await(Ref read) {
        if (distant.test(read.kind()) && !awaited.containsKey(read)) {
            prefetch(List.of(read));
            waves.beforeWaitingFor(read);
            awaited.put(read, arrivals.get(read));
            now = Math.max(now, arrivals.get(read));
        }
    }
}
