package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;

/** What kind of value a field takes. */
enum JsonType {
    OBJECT("a mapping"),
    ARRAY("a list"),
    STRING("a string"),
    INTEGER("a whole number"),
    NUMBER("a number"),
    BOOLEAN("true or false"),
    /** A quantity, or a port by name or number. */
    SCALAR("a string or a number"),
    ANY("anything");

    private final String inWords;

    JsonType(String inWords) {
        this.inWords = inWords;
    }

    static JsonType of(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT -> OBJECT;
            case ARRAY -> ARRAY;
            case BOOLEAN -> BOOLEAN;
            case NUMBER -> value.canConvertToExactIntegral() ? INTEGER : NUMBER;
            default -> STRING;
        };
    }

    boolean accepts(JsonNode value) {
        return switch (this) {
            case ANY -> true;
            case OBJECT -> value instanceof ObjectNode;
            case ARRAY -> value instanceof ArrayNode;
            case STRING -> value instanceof TextNode;
            case BOOLEAN -> value instanceof BooleanNode;
            case INTEGER -> value.canConvertToExactIntegral();
            case NUMBER -> value.isNumber();
            case SCALAR -> value instanceof TextNode || value.isNumber();
        };
    }

    @Override
    public String toString() {
        return inWords;
    }
}
