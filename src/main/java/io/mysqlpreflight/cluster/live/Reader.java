package io.mysqlpreflight.cluster.live;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The reads that views and caches are made of, all under one deadline. */
record Reader(ApiServer api, Deadline deadline) {

    private static final String PAGE = "limit=500";
    private static final String METADATA_ONLY = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";

    /** Every kind that we read has such names. Anything else names no object, and must not become a path. */
    private static final Pattern NAME = Pattern.compile("[a-z0-9][-.a-z0-9]{0,252}");

    /** A read that may fail. */
    @FunctionalInterface
    interface Read<T> {
        Lookup<T> run() throws IOException;
    }

    /** A list whose first page has been asked for. */
    @FunctionalInterface
    interface Listing {

        /** Hands over the objects one by one, page after page, and returns the version from which to watch. */
        @CanIgnoreReturnValue
        String forEach(Consumer<Manifest> each) throws IOException;
    }

    static <T> Lookup<T> orUnknown(String what, Read<T> read) {
        try {
            return read.run();
        } catch (IOException e) {
            return Lookup.failed(ApiFailure.of(e).reason(what));
        }
    }

    /** Sends the request at once; the supplier, to be called once, waits for the answer. */
    Supplier<Lookup<Manifest>> request(Ref object) {
        return request(object, ApiServer.JSON);
    }

    Lookup<Manifest> metadataOf(Ref object) {
        return request(object, METADATA_ONLY).get();
    }

    private Supplier<Lookup<Manifest>> request(Ref object, String accept) {
        if (!NAME.matcher(object.name()).matches()) {
            return Lookup::absent;
        }
        if (object.kind().namespaced() && !NAME.matcher(object.namespace()).matches()) {
            return () -> Lookup.failed("the object has no valid namespace");
        }
        Selection peers = Selection.in(object.kind(), object.namespace());
        try {
            Response response = send(peers.path() + "/" + object.name(), accept);
            return () -> orUnknown(peers.describe(), () -> objectIn(response, object.name()));
        } catch (ApiFailure late) {
            return () -> Lookup.failed(late.reason(peers.describe()));
        }
    }

    private static Lookup<Manifest> objectIn(Response response, String name) throws IOException {
        if (response.status() != ApiFailure.NOT_FOUND) {
            return Lookup.found(new Manifest(response.json()));
        }
        // A proxy, or an API server that serves another version of the kind, answers 404 too.
        String body = new String(response.readAllBytes(), StandardCharsets.UTF_8);
        if (Json.parse(body)
                .filter(status -> status.at("/details/name").asText().equals(name))
                .isEmpty()) {
            throw new ApiFailure(ApiFailure.NOT_FOUND);
        }
        return Lookup.absent();
    }

    Listing startListing(Selection selection) {
        try {
            Response first = send(selection.path(PAGE), ApiServer.JSON);
            return each -> pages(selection, first, each);
        } catch (ApiFailure late) {
            return each -> {
                throw late;
            };
        }
    }

    private String pages(Selection selection, Response first, Consumer<Manifest> each) throws IOException {
        JsonNode page = page(selection, first, each);
        while (!page.path("continue").asText().isEmpty()) {
            String query =
                    PAGE + "&continue=" + Selection.encode(page.get("continue").asText());
            page = page(selection, send(selection.path(query), ApiServer.JSON), each);
        }
        return page.path("resourceVersion").asText();
    }

    /** Returns the page's metadata. */
    private static JsonNode page(Selection selection, Response response, Consumer<Manifest> each) throws IOException {
        JsonNode metadata = null;
        try (JsonParser parser = response.parser()) {
            parser.nextToken();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_ARRAY && key.equals("items")) {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        each.accept(selection.manifestOf(Json.read(parser)));
                    }
                } else if (key.equals("metadata")) {
                    metadata = Json.read(parser);
                } else {
                    parser.skipChildren();
                }
            }
            parser.nextToken();
        }
        if (metadata == null) {
            throw new ApiFailure("the API server sent something other than a list");
        }
        return metadata;
    }

    Lookup<Version> version() {
        return orUnknown("the Kubernetes version", () -> {
            String text =
                    send("/version", ApiServer.JSON).json().path("gitVersion").asText();
            return Version.parse(text)
                    .map(Lookup::found)
                    .orElseGet(() -> Lookup.failed("the API server reports no readable version"));
        });
    }

    Lookup<JsonNode> coreSchemas() {
        return orUnknown("the OpenAPI document", () -> {
            JsonNode schemas = send("/openapi/v3/api/v1", ApiServer.JSON).json().at("/components/schemas");
            Trimming.dropDescriptions(schemas);
            return schemas.isObject() ? Lookup.found(schemas) : Lookup.failed("the OpenAPI document has no schemas");
        });
    }

    private Response send(String path, String accept) throws ApiFailure {
        Duration remaining = deadline.remaining();
        if (remaining.isZero()) {
            throw ApiFailure.timedOut();
        }
        return api.get(path, accept, remaining);
    }
}
