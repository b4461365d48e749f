package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What {@code kubectl apply} sent. The API server prunes unknown fields before any webhook, so only this shows them. */
final class AppliedText {

    /** The API server changes these for reasons of its own. */
    private static final Set<String> NOT_PRUNED = Set.of("metadata", "status");

    private AppliedText() {}

    /** Empty if nothing was pruned, or the text is stale: a copied manifest carries the annotation of its original. */
    static Optional<Manifest> of(Manifest object) {
        if (!hasLostAField(object)) {
            return Optional.empty();
        }
        return object.lastApplied()
                .filter(applied -> applied.name().equals(object.name())
                        && agree(applied.spec().json(), object.spec().json()));
    }

    /** Nearly every review has the text and has lost nothing, so this builds no tree. */
    private static boolean hasLostAField(Manifest object) {
        Field text = object.annotation(Manifest.LAST_APPLIED);
        if (text.isEmpty()) {
            return false;
        }
        try (JsonParser applied = Json.parser(text.text().getBytes(StandardCharsets.UTF_8))) {
            applied.nextToken();
            for (String key = applied.nextFieldName(); key != null; key = applied.nextFieldName()) {
                applied.nextToken();
                if (NOT_PRUNED.contains(key)) {
                    applied.skipChildren();
                } else if (!isWithin(applied, object.json().path(key))) {
                    return true;
                }
            }
            return false;
        } catch (IOException notJson) {
            return false;
        }
    }

    /** Reads the value at the parser's current token, as far as its first field that {@code actual} lacks. */
    private static boolean isWithin(JsonParser applied, JsonNode actual) throws IOException {
        if (applied.isExpectedStartObjectToken()) {
            for (String key = applied.nextFieldName(); key != null; key = applied.nextFieldName()) {
                applied.nextToken();
                if (!isWithin(applied, actual.path(key))) {
                    return false;
                }
            }
        } else if (applied.isExpectedStartArrayToken()) {
            for (int i = 0; applied.nextToken() != JsonToken.END_ARRAY; i++) {
                if (!isWithin(applied, actual.path(i))) {
                    return false;
                }
            }
        }
        return !(actual instanceof MissingNode);
    }

    /** Pruning and defaults remove and add fields, but change none. */
    private static boolean agree(JsonNode applied, JsonNode actual) {
        if (applied.isObject()) {
            return applied.propertyStream().allMatch(member -> agree(member.getValue(), actual.path(member.getKey())));
        }
        if (applied.isArray()) {
            return IntStream.range(0, applied.size()).allMatch(i -> agree(applied.get(i), actual.path(i)));
        }
        return actual.isMissingNode() || applied.isNull() || Json.same(applied, actual);
    }

    /** Whether the object lost this field alone, and not the block around it. */
    static boolean wasPruned(FieldPath path, Manifest object) {
        return object.root().at(path.parent()).json().isObject()
                && object.root().at(path).isAbsent();
    }
}
