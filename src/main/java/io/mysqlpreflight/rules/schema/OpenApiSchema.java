package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A node of a schema that the cluster itself publishes, and that is therefore the last word.
 *
 * @param definitions where references point: the core API's schemas, or nothing in a CRD
 */
record OpenApiSchema(JsonNode node, JsonNode definitions) {

    static OpenApiSchema ofCustomResource(JsonNode node) {
        return new OpenApiSchema(node, MissingNode.getInstance());
    }

    static OpenApiSchema ofCoreType(String name, JsonNode definitions) {
        return new OpenApiSchema(definitions.path("io.k8s.api.core.v1." + name), definitions);
    }

    boolean isOfCustomResource() {
        return definitions.isMissingNode();
    }

    /** Whether both were read from the very same document; comparing the trees would cost more than any use of them. */
    @SuppressWarnings("ReferenceEquality")
    boolean isSameAs(OpenApiSchema other) {
        return node == other.node;
    }

    JsonType type() {
        if (node.has("x-kubernetes-int-or-string")
                || node.path("format").asText().equals("int-or-string")) {
            return JsonType.SCALAR;
        }
        return switch (node.path("type").asText()) {
            case "object" -> JsonType.OBJECT;
            case "array" -> JsonType.ARRAY;
            case "string" -> JsonType.STRING;
            case "integer" -> JsonType.INTEGER;
            case "number" -> JsonType.NUMBER;
            case "boolean" -> JsonType.BOOLEAN;
            default -> node.has("oneOf") ? JsonType.SCALAR : JsonType.ANY;
        };
    }

    /** Whether it lists every field that an object may have. */
    boolean isClosed() {
        return node.has("properties")
                && !node.path("x-kubernetes-preserve-unknown-fields").asBoolean();
    }

    /** Whether it says anything about what is inside a mapping or a list. */
    boolean describesContents() {
        return node.has("properties") || takesAnyName() || node.has("items");
    }

    boolean takesAnyName() {
        return node.has("additionalProperties");
    }

    boolean lists(String key) {
        return node.path("properties").has(key);
    }

    Set<String> fieldNames() {
        Set<String> names = new LinkedHashSet<>();
        node.path("properties").fieldNames().forEachRemaining(names::add);
        return names;
    }

    OpenApiSchema field(String key) {
        return resolve(lists(key) ? node.path("properties").path(key) : node.path("additionalProperties"));
    }

    OpenApiSchema item() {
        return resolve(node.path("items"));
    }

    private OpenApiSchema resolve(JsonNode child) {
        String reference = (child.has("allOf") ? child.get("allOf").path(0) : child)
                .path("$ref")
                .asText();
        JsonNode target =
                reference.isEmpty() ? child : definitions.path(reference.substring(reference.lastIndexOf('/') + 1));
        return new OpenApiSchema(target, definitions);
    }
}
