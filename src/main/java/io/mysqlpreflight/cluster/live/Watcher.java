package io.mysqlpreflight.cluster.live;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Json;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Keeps a store equal to the API server: a paged list, then watches, and a new list when a watch has expired. */
final class Watcher<S extends Store> implements AutoCloseable {

    /** A watch that ends on time proves the store current even if nothing changed, so watches are short. */
    private static final Duration WATCH = Duration.ofSeconds(60);

    private static final Duration CATCH_UP_WATCH = Duration.ofSeconds(1);
    private static final Duration OVERTIME = Duration.ofSeconds(15);
    private static final Duration PAGE_LIMIT = Duration.ofSeconds(90);
    private static final Duration STALE = WATCH.multipliedBy(3);

    private final ApiServer api;
    private final Selection selection;
    private final S store;
    private final Background background;
    private volatile long heardAt = System.nanoTime();
    private volatile boolean loaded;

    /** Where the next watch resumes; empty when a list is due. */
    private String resourceVersion = "";

    private @Nullable CompletableFuture<Void> catchUp;
    private @Nullable Response longWatch;

    Watcher(ApiServer api, Selection selection, S store) {
        this.api = api;
        this.selection = selection;
        this.store = store;
        this.background = new Background(selection.describe(), this::step);
    }

    void start() {
        background.start();
    }

    /** The time since the API server last confirmed the store, or since the start if it never has. */
    Duration age() {
        return Duration.ofNanos(System.nanoTime() - heardAt);
    }

    /** The store, unless it is incomplete or too old to trust. */
    Lookup<S> current() {
        if (loaded && age().compareTo(STALE) < 0) {
            return Lookup.found(store);
        }
        return Lookup.failed(background.problem().orElse("the cache of " + selection.describe() + " is loading"));
    }

    /**
     * Completes once the store holds every change made before this call. A watch cannot say that it is up to date, but
     * one that starts now and ends on time has delivered all that came before it.
     */
    synchronized CompletableFuture<Void> catchUp() {
        if (background.problem().isPresent()) {
            return CompletableFuture.failedFuture(new ApiFailure("the watch is broken"));
        }
        if (catchUp == null) {
            catchUp = new CompletableFuture<>();
        }
        if (longWatch != null) {
            longWatch.close();
        }
        return catchUp;
    }

    private void step() throws IOException {
        try {
            if (resourceVersion.isEmpty()) {
                list();
            }
            watch();
        } catch (ApiFailure failure) {
            if (failure.status() == ApiFailure.GONE) {
                resourceVersion = "";
            }
            throw failure;
        }
    }

    private void list() throws IOException {
        Set<String> keys = new HashSet<>();
        resourceVersion = new Reader(api, Deadline.perRequest(PAGE_LIMIT))
                .startListing(selection)
                .forEach(object -> {
                    keys.add(Store.keyOf(object));
                    store.put(object);
                });
        store.retainAll(keys);
        heardAt = System.nanoTime();
        loaded = true;
        background.works();
    }

    private void watch() throws IOException {
        long start = System.nanoTime();
        CompletableFuture<Void> asked;
        Response response;
        synchronized (this) {
            asked = catchUp;
            catchUp = null;
            response = open(asked == null ? WATCH : CATCH_UP_WATCH);
            longWatch = asked == null ? response : null;
        }
        try (response) {
            follow(response);
            if (System.nanoTime() - start < CATCH_UP_WATCH.toNanos()) {
                throw new ApiFailure("the watch was closed at once");
            }
            heardAt = System.nanoTime();
            if (asked != null) {
                asked.complete(null);
            }
        } catch (IOException e) {
            if (asked != null) {
                asked.completeExceptionally(e);
            } else if (isCatchUpDue()) {
                return;
            }
            throw e;
        }
    }

    private synchronized boolean isCatchUpDue() {
        return catchUp != null;
    }

    private Response open(Duration length) {
        String query = "watch=true&allowWatchBookmarks=true&timeoutSeconds=" + length.toSeconds() + "&resourceVersion="
                + Selection.encode(resourceVersion);
        return api.get(selection.path(query), ApiServer.JSON, length.plus(OVERTIME));
    }

    private void follow(Response response) throws IOException {
        if (response.status() == HttpURLConnection.HTTP_OK) {
            background.works();
        }
        try (JsonParser parser = response.parser()) {
            while (parser.nextToken() != null) {
                apply(Json.read(parser));
            }
        }
    }

    private void apply(JsonNode event) throws ApiFailure {
        JsonNode object = event.path("object");
        switch (event.path("type").asText()) {
            case "ADDED", "MODIFIED" -> store.put(selection.manifestOf(object));
            case "DELETED" -> store.remove(selection.manifestOf(object));
            case "BOOKMARK" -> {}
            // Expired, or ahead of a restored etcd: either way this version is of no more use.
            default -> throw new ApiFailure(ApiFailure.GONE);
        }
        resourceVersion = object.at("/metadata/resourceVersion").asText();
        heardAt = System.nanoTime();
    }

    @Override
    public void close() {
        background.close();
    }
}
