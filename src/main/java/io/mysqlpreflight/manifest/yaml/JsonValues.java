package io.mysqlpreflight.manifest.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.mysqlpreflight.manifest.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Builds trees from JSON values that follow one another, as {@code jq} prints them. */
final class JsonValues {

    private static final JsonFactory FACTORY = new JsonFactory();

    private final Section section;
    private final JsonParser parser;

    private JsonValues(Section section, JsonParser parser) {
        this.section = section;
        this.parser = parser;
    }

    static List<Value> parse(Section section) {
        try (JsonParser parser = FACTORY.createParser(section.text())) {
            return new JsonValues(section, parser).values();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Value> values() {
        List<Value> values = new ArrayList<>();
        try {
            while (parser.nextToken() != null) {
                values.add(value(0));
            }
            return values;
        } catch (StreamConstraintsException e) {
            throw unreadable(parser.currentLocation(), "a number, key or string is too long");
        } catch (IOException e) {
            throw syntaxError(parser.currentLocation());
        }
    }

    /** Jackson's own message quotes the text, which may be a Secret's. It stops just past the offending character. */
    private UnreadableException syntaxError(JsonLocation at) {
        String line = section.line(line(at));
        int offender = column(at) - 1;
        return line.startsWith("//", offender) || line.startsWith("/*", offender)
                ? section.unreadable(line(at), offender, ReadError.JSON_COMMENT)
                : unreadable(at, "not valid JSON; check the commas, quotes and brackets up to here");
    }

    private Value value(int depth) throws IOException {
        JsonLocation start = parser.currentTokenLocation();
        if (depth > Limits.DEPTH) {
            throw unreadable(start, Limits.TOO_DEEP);
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(start, depth);
            case START_ARRAY -> array(start, depth);
            default -> new Value(scalar(start), section.outline(line(start), column(start), List.of()));
        };
    }

    private JsonNode scalar(JsonLocation start) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> Scalars.text(parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(parser.getBooleanValue());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                JsonNode number = Scalars.plain(parser.getText());
                if (!number.isNumber()) {
                    throw unreadable(start, "the number is out of range");
                }
                yield number;
            }
            default -> NullNode.getInstance();
        };
    }

    private Value object(JsonLocation start, int depth) throws IOException {
        ObjectBuilder object = new ObjectBuilder(section, line(start), column(start));
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            JsonLocation at = parser.currentTokenLocation();
            String key = parser.currentName();
            parser.nextToken();
            object.put(key, line(at), column(at), value(depth + 1));
        }
        return object.build();
    }

    private Value array(JsonLocation start, int depth) throws IOException {
        ArrayNode json = Json.array();
        List<Outline> outlines = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Value item = value(depth + 1);
            json.add(item.json());
            outlines.add(item.outline());
        }
        return new Value(json, section.outline(line(start), column(start), outlines));
    }

    private UnreadableException unreadable(JsonLocation at, String cause) {
        return section.unreadable(line(at), column(at), cause);
    }

    private static int line(JsonLocation at) {
        return at.getLineNr() - 1;
    }

    private static int column(JsonLocation at) {
        return at.getColumnNr() - 1;
    }
}
