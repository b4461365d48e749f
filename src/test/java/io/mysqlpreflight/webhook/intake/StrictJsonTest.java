package io.mysqlpreflight.webhook.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.Fixtures;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrictJsonTest {

    @Test
    void keepsAManagerButNotItsFields() {
        JsonNode review = read("{request: {object: {metadata: {managedFields: [{manager: a, fieldsV1: {x: {}}}]}}}}");

        assertThat(review.at("/request/object/metadata/managedFields")).isEqualTo(Fixtures.yaml("[{manager: a}]"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{request: {object: {spec: {sidecars: [{fieldsV1: {x: 1}}]}}}}",
                "{request: {object: {spec: {pxc: {managedFields: [{fieldsV1: {x: 1}}]}}}}}",
                "{fieldsV1: [1, 2.5, true, null, text, []]}"
            })
    void keepsAllElse(String yaml) {
        assertThat(read(yaml)).hasToString(Fixtures.yaml(yaml).toString());
    }

    @Test
    void refusesAKeyThatWasFirstNull() {
        assertThatThrownBy(() -> StrictJson.read("{\"a\": null, \"a\": 1}".getBytes(StandardCharsets.UTF_8)))
                .hasMessageStartingWith("the JSON repeats a key");
    }

    private static JsonNode read(String yaml) {
        return StrictJson.read(Json.write(Fixtures.yaml(yaml)).getBytes(StandardCharsets.UTF_8));
    }
}
