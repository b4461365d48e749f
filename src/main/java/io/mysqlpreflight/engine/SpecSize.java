package io.mysqlpreflight.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.mysqlpreflight.manifest.Manifest;
import java.util.Map;

/** A bound on the work and the heap that one review can take. The vendors' fullest samples have under 1,000 values. */
final class SpecSize {

    static final int LIMIT = 10_000;

    private SpecSize() {}

    static boolean isExcessive(Request request) {
        return isExcessive(request.object())
                || request.previous().filter(SpecSize::isExcessive).isPresent();
    }

    private static boolean isExcessive(Manifest object) {
        return count(object.spec().json()) > LIMIT;
    }

    /** A text counts once for each line, since each line of a configuration file is judged. */
    private static long count(JsonNode value) {
        if (value instanceof TextNode text) {
            return text.textValue().indexOf('\n') < 0
                    ? 1
                    : text.textValue().lines().count();
        }
        long count = 1;
        if (value instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> member : object.properties()) {
                count += count(member.getValue());
            }
        } else if (value instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                count += count(list.get(i));
            }
        }
        return count;
    }
}
