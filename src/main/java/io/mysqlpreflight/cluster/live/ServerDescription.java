package io.mysqlpreflight.cluster.live;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Version;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** The API server's version and its own schemas, which change only when it is upgraded. */
final class ServerDescription implements AutoCloseable {

    private static final Duration REFRESH = Duration.ofMinutes(1);

    private record Schemas(Version version, JsonNode json) {}

    private final Reader reader;
    private final Background background = new Background("the server's description", this::refresh);
    private volatile Optional<Version> version = Optional.empty();
    private volatile Optional<Schemas> schemas = Optional.empty();

    ServerDescription(ApiServer api) {
        this.reader = new Reader(api, Deadline.perRequest(REFRESH));
    }

    void start() {
        background.start();
    }

    Optional<Version> version() {
        return version;
    }

    /** The schemas, if they are those of this version. They are too large to read during a review. */
    Lookup<JsonNode> schemasOf(Version server) {
        return schemas.filter(known -> known.version().equals(server))
                .map(known -> Lookup.found(known.json()))
                .orElseGet(() -> Lookup.failed(background.problem().orElse("the OpenAPI document is loading")));
    }

    private void refresh() throws IOException, InterruptedException {
        Version server = require(reader.version());
        version = Optional.of(server);
        // Kubernetes has served OpenAPI v3 since 1.24.
        if (server.atLeast(1, 24) && !schemasOf(server).isFound()) {
            schemas = Optional.of(new Schemas(server, require(reader.coreSchemas())));
        }
        background.works();
        Thread.sleep(REFRESH.toMillis());
    }

    private static <T> T require(Lookup<T> answer) throws ApiFailure {
        return answer.value()
                .orElseThrow(() -> new ApiFailure(answer.whyUnknown().orElse("")));
    }

    @Override
    public void close() {
        background.close();
    }
}
