package io.mysqlpreflight.webhook.intake;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Reads exactly one JSON value in UTF-8, within the {@link Limits}. */
final class StrictJson {

    private static final ObjectReader TREES = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Limits.DEPTH)
                            .maxTokenCount(Limits.TOKENS)
                            .maxNameLength(Limits.KEY_CHARS)
                            .build())
                    .disable(JsonFactory.Feature.CHARSET_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build()
            .readerFor(JsonNode.class);

    private StrictJson() {}

    static JsonNode read(byte[] body) {
        requireUtf8(body);
        try (JsonParser parser = TREES.createParser(body)) {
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
            JsonNode tree = TREES.readValue(parser);
            if (parser.nextToken() != null) {
                throw Refusal.malformed("the body holds more than one JSON value");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw overLimit(parser);
        } catch (MismatchedInputException e) {
            throw Refusal.malformed("the JSON repeats a key" + position(parser));
        } catch (IOException e) {
            throw Refusal.malformed("the JSON is cut short or malformed" + position(parser));
        }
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
