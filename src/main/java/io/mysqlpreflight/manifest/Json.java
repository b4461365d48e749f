package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/** Small JSON chores on Jackson's streaming layer; an ObjectMapper would double the command line's start-up. */
public final class Json {

    private static final JsonNodeFactory NODES = new JsonNodeFactory() {
        @Override
        public ObjectNode objectNode() {
            return new ObjectNode(this, new Members<>());
        }
    };

    private static final JsonFactory STREAMS =
            JsonFactory.builder().disable(JsonFactory.Feature.CHARSET_DETECTION).build();

    private Json() {}

    public static ObjectNode object() {
        return NODES.objectNode();
    }

    public static ObjectNode object(Map<String, String> members) {
        ObjectNode object = object();
        members.forEach(object::put);
        return object;
    }

    public static ArrayNode array() {
        return NODES.arrayNode();
    }

    public static JsonParser parser(String text) throws IOException {
        return STREAMS.createParser(text);
    }

    /** Faster than a parser of text, even counting the encoding. */
    public static JsonParser parser(byte[] utf8) throws IOException {
        return STREAMS.createParser(utf8);
    }

    /** Reads JSON held in a string, such as an annotation; empty unless it is exactly one value. */
    public static Optional<JsonNode> parse(String text) {
        try (JsonParser parser = parser(text)) {
            parser.nextToken();
            JsonNode value = read(parser);
            return parser.nextToken() == null ? Optional.of(value) : Optional.empty();
        } catch (IOException malformed) {
            return Optional.empty();
        }
    }

    /** Reads JSON that is part of the program. */
    public static JsonNode constant(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("not JSON: " + text));
    }

    /** Reads the value that starts at the parser's current token. */
    public static JsonNode read(JsonParser parser) throws IOException {
        return new TreeReader(parser).value();
    }

    /** The value on one line. */
    public static String write(JsonNode value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = STREAMS.createGenerator(text)) {
            write(value, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    public static void write(JsonNode value, JsonGenerator out) throws IOException {
        try (JsonParser tokens = value.traverse()) {
            tokens.nextToken();
            out.copyCurrentStructure(tokens);
        }
    }

    /**
     * A tree with one member set, sharing all else with the original.
     *
     * @return empty unless the way to the member leads through objects that exist
     */
    public static Optional<JsonNode> with(JsonNode tree, JsonPointer pointer, JsonNode value) {
        if (pointer.matches()) {
            return Optional.of(value);
        }
        if (!(tree instanceof ObjectNode parent)) {
            return Optional.empty();
        }
        String key = pointer.getMatchingProperty();
        return with(parent.path(key), pointer.tail(), value).map(member -> {
            ObjectNode copy = object();
            copy.setAll(parent);
            return copy.set(key, member);
        });
    }

    /** Equality that does not care how wide a number's type is. */
    public static boolean same(JsonNode left, JsonNode right) {
        return left.equals(Json::compareScalars, right);
    }

    private static int compareScalars(JsonNode left, JsonNode right) {
        boolean same = (left.isNumber() && right.isNumber())
                ? left.doubleValue() == right.doubleValue() && left.longValue() == right.longValue()
                : left.equals(right);
        return same ? 0 : 1;
    }
}
