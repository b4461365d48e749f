package io.mysqlpreflight.cluster.live;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.cluster.Waves;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Asks the API server for everything, each thing once. */
final class DirectView implements ClusterState {

    /** A manifest that names thousands of Secrets must not turn into thousands of requests. */
    static final int MAX_GETS = 100;

    private final Reader reader;
    private final Memo answers;
    private final Memo secrets = new Memo();
    private final Predicate<Manifest> keepDeployment;
    private final AtomicInteger gets = new AtomicInteger();
    private final Waves waves = new Waves();
    private final Set<Memo.Answer<?>> lists = new LinkedHashSet<>();

    /** {@code answers} may be shared with other views; Secrets never enter it. */
    DirectView(Reader reader, Memo answers, Predicate<Manifest> keepDeployment) {
        this.reader = reader;
        this.answers = answers;
        this.keepDeployment = keepDeployment;
    }

    @Override
    public Lookup<Manifest> get(Kind kind, String namespace, String name) {
        return await(request(new Ref(kind, namespace, name)));
    }

    @Override
    public Lookup<Secret> secret(String namespace, String name) {
        return get(Kind.SECRET, namespace, name).map(Secret::new);
    }

    @Override
    public void prefetch(Collection<Ref> objects) {
        objects.forEach(object -> waves.asked(request(object)));
    }

    @Override
    public <T> void overlap(List<T> items, Consumer<T> task) {
        waves.run(items, task);
    }

    private <T> Lookup<T> await(Memo.Answer<T> answer) {
        if (answer.isPending()) {
            waves.beforeWaitingFor(answer);
        }
        return answer.get();
    }

    private Memo.Answer<Manifest> request(Ref object) {
        Ref address = object.kind().namespaced() ? object : new Ref(object.kind(), "", object.name());
        Memo memo = object.kind().equals(Kind.SECRET) ? secrets : answers;
        return memo.start(
                address,
                () -> gets.incrementAndGet() <= MAX_GETS
                        ? reader.request(address)
                        : () -> Lookup.failed("a review reads at most " + MAX_GETS + " objects"));
    }

    @Override
    public Lookup<List<Manifest>> list(Kind kind, String namespace) {
        if (kind.equals(Kind.SECRET)) {
            return Lookup.unknown("Secrets are never listed");
        }
        Selection selection = Selection.in(kind, namespace);
        Memo.Answer<List<Manifest>> answer = answers.start(selection, () -> request(selection));
        lists.add(answer);
        return await(answer);
    }

    private Supplier<Lookup<List<Manifest>>> request(Selection selection) {
        Reader.Listing listing = reader.startListing(selection);
        return () -> Reader.orUnknown(selection.describe(), () -> read(selection, listing));
    }

    private Lookup<List<Manifest>> read(Selection selection, Reader.Listing listing) throws IOException {
        boolean keepAll = !selection.kind().equals(Kind.DEPLOYMENT);
        List<Manifest> objects = new ArrayList<>();
        try {
            listing.forEach(object -> {
                if (keepAll || keepDeployment.test(object)) {
                    objects.add(object);
                }
            });
        } catch (ApiFailure failure) {
            // A kind whose CRD is not installed has no objects.
            if (failure.status() != ApiFailure.NOT_FOUND
                    || selection.kind().group().isEmpty()) {
                throw failure;
            }
        }
        return Lookup.found(List.copyOf(objects));
    }

    @Override
    public Lookup<Version> kubernetesVersion() {
        return answers.get("version", reader::version);
    }

    @Override
    public Lookup<Fleet> fleet() {
        // A fleet can take minutes to read, and a long list that lay unread meanwhile would time out.
        lists.forEach(Memo.Answer::get);
        return answers.get(
                "fleet",
                () -> fill(new Fleet(), Selection.NODES).flatMap(fleet -> fill(fleet, Selection.RUNNING_PODS)));
    }

    private Lookup<Fleet> fill(Fleet fleet, Selection selection) {
        return Reader.orUnknown(selection.describe(), () -> {
            reader.startListing(selection).forEach(fleet::put);
            return Lookup.found(fleet);
        });
    }

    @Override
    public Lookup<JsonNode> coreSchemas() {
        return answers.get("schemas", reader::coreSchemas);
    }
}
