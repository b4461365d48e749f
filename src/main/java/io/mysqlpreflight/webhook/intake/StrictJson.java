package io.mysqlpreflight.webhook.intake;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Reads exactly one JSON value in UTF-8, within the {@link Limits}. */
final class StrictJson {

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEPTH)
                    .maxTokenCount(Limits.TOKENS)
                    .maxNameLength(Limits.KEY_CHARS)
                    .build())
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .build();

    /** That of an entry of {@code request.object.metadata.managedFields}. */
    private static final int MANAGER_DEPTH = 6;

    private StrictJson() {}

    static JsonNode read(byte[] body) {
        requireUtf8(body);
        try (JsonParser parser = PARSERS.createParser(body)) {
            return read(parser);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    private static JsonNode read(JsonParser parser) {
        try {
            if (parser.nextToken() == null) {
                throw Refusal.malformed("the body is empty; send an AdmissionReview");
            }
            JsonNode tree = value(parser);
            if (parser.nextToken() != null) {
                throw Refusal.malformed("the body holds more than one JSON value");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw overLimit(parser);

        } catch (IOException e) {
            throw Refusal.malformed("the JSON is cut short or malformed" + position(parser));
        }
    }

    private static JsonNode value(JsonParser parser) throws IOException {
        if (parser.isExpectedStartObjectToken()) {
            return object(parser);
        }
        if (!parser.isExpectedStartArrayToken()) {
            return Json.read(parser);
        }
        ArrayNode array = Json.array();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }

    private static JsonNode object(JsonParser parser) throws IOException {
        ObjectNode object = Json.object();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            boolean skipped = isOwnedFields(key, parser.getParsingContext());
            parser.nextToken();
            if (skipped) {
                parser.skipChildren();
            } else if (object.replace(key, value(parser)) != null) {
                throw Refusal.malformed("the JSON repeats a key" + position(parser));
            }
        }
        return object;
    }

    /** The lists of which manager owns which field are a third of a review, and no rule reads those of the reviewed object. */
    private static boolean isOwnedFields(String key, JsonStreamContext owner) {
        return key.equals("fieldsV1")
                && owner.getNestingDepth() == MANAGER_DEPTH
                && "managedFields".equals(owner.getParent().getParent().getCurrentName());
    }

    private static Refusal overLimit(JsonParser parser) {
        if (parser.currentTokenCount() > Limits.TOKENS) {
            return new Refusal(Refusal.TOO_LARGE, "the JSON has more than " + Limits.TOKENS + " tokens");
        }
        if (parser.getParsingContext().getNestingDepth() > Limits.DEPTH) {
            return Refusal.malformed("the JSON nests deeper than " + Limits.DEPTH + " levels");
        }
        return Refusal.malformed("the JSON has an overlong key or number" + position(parser));
    }

    private static String position(JsonParser parser) {
        return " near byte " + parser.currentLocation().getByteOffset();
    }

    /** Jackson lets overlong forms and lone surrogates through. */
    private static void requireUtf8(byte[] body) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(body);
        CharBuffer discarded = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(in, discarded.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            throw Refusal.malformed("the body is not UTF-8 at byte " + in.position());
        }
    }
}
