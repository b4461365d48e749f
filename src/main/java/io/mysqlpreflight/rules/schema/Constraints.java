package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Field;
import java.util.List;
import java.util.Optional;

/**
 * What a CRD asks of a value beyond its type.
 *
 * @param required without the fields that the API server fills in or lets be null
 * @param pattern {@code ""} if there is none
 */
record Constraints(List<String> required, JsonNode choices, JsonNode minimum, JsonNode maximum, String pattern) {

    static Optional<Constraints> of(OpenApiSchema schema) {
        JsonNode node = schema.node();
        List<String> required = Field.root(node.path("required")).texts().stream()
                .filter(key -> !schema.field(key).node().has("default")
                        && !schema.field(key).node().has("nullable"))
                .toList();
        String pattern = schema.type() == JsonType.STRING ? node.path("pattern").asText() : "";
        boolean any = !required.isEmpty()
                || !pattern.isEmpty()
                || node.has("enum")
                || node.has("minimum")
                || node.has("maximum");
        return any && schema.isOfCustomResource()
                ? Optional.of(new Constraints(
                        required, node.path("enum"), node.path("minimum"), node.path("maximum"), pattern))
                : Optional.empty();
    }
}
