package io.mysqlpreflight.webhook.intake;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.TreeReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Reads exactly one JSON value in UTF-8, within the {@link Limits}. */
final class StrictJson extends TreeReader {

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

    private StrictJson(JsonParser parser) {
        super(parser);
    }

    static JsonNode read(byte[] body) {
        requireUtf8(body);
        try (JsonParser parser = PARSERS.createParser(body)) {
            return new StrictJson(parser).document();
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    private JsonNode document() {
        try {
            if (parser.nextToken() == null) {
                throw Refusal.malformed("the body is empty; send an AdmissionReview");
            }
            JsonNode tree = value();
            if (parser.nextToken() != null) {
                throw Refusal.malformed("the body holds more than one JSON value");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw overLimit();

        } catch (IOException e) {
            throw Refusal.malformed("the JSON is cut short or malformed" + position());
        }
    }

    @Override
    protected void member(ObjectNode owner, String key) throws IOException {
        boolean skipped = isOwnedFields(key, parser.getParsingContext());
        parser.nextToken();
        if (skipped) {
            parser.skipChildren();
        } else if (owner.replace(key, value()) != null) {
            throw Refusal.malformed("the JSON repeats a key" + position());
        }
    }

    /** The lists of which manager owns which field are a third of a review, and no rule reads those of the reviewed object. */
    private static boolean isOwnedFields(String key, JsonStreamContext owner) {
        return owner.getNestingDepth() == MANAGER_DEPTH
                && key.equals("fieldsV1")
                && "managedFields".equals(owner.getParent().getParent().getCurrentName());
    }

    private Refusal overLimit() {
        if (parser.currentTokenCount() > Limits.TOKENS) {
            return new Refusal(Refusal.TOO_LARGE, "the JSON has more than " + Limits.TOKENS + " tokens");
        }
        if (parser.getParsingContext().getNestingDepth() > Limits.DEPTH) {
            return Refusal.malformed("the JSON nests deeper than " + Limits.DEPTH + " levels");
        }
        return Refusal.malformed("the JSON has an overlong key or number" + position());
    }

    private String position() {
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
