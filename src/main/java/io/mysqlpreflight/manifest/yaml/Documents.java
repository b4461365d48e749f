package io.mysqlpreflight.manifest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns a section into documents: it chooses between JSON and YAML, and opens lists. */
final class Documents {

    private static final String LIST = "List";

    /** An object, perhaps inside a list, up to its first key; or a comment in place of any of these. */
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:\\[\\s*+)?(?:\\{\\s*+\"|(?:\\{\\s*+)?/[/*])");

    private Documents() {}

    static List<Document> in(Section section) {
        List<Value> objects = new ArrayList<>();
        for (Value value : parse(section)) {
            open(section, value, objects);
        }
        // Through an alias or a shared line, a neighbour's excerpt could show a Secret's value.
        boolean quotable =
                objects.stream().noneMatch(object -> kindOf(object.json()).equals(Kind.SECRET.name()));
        return objects.stream()
                .map(object -> new Document(section.file(), object, quotable))
                .toList();
    }

    private static List<Value> parse(Section section) {
        if (!JSON_START.matcher(section.text()).lookingAt()) {
            return YamlParser.parse(section);
        }
        try {
            return JsonValues.parse(section);
        } catch (UnreadableException notJson) {
            if (notJson.isAbout(ReadError.JSON_COMMENT)) {
                // YAML would take the comment for part of the next key, and lose that field.
                throw notJson;
            }
            // Flow-style YAML starts as JSON does, and kubectl falls back to it too.
            try {
                return YamlParser.parse(section);
            } catch (UnreadableException notYaml) {
                throw notYaml.isAbout(ReadError.UNRENDERED_TEMPLATE) ? notYaml : notJson;
            }
        }
    }

    private static void open(Section section, Value value, List<Value> objects) {
        JsonNode json = value.json();
        Outline items = value.outline().field("items");
        if (items != null && kindOf(json).endsWith(LIST)) {
            for (int i = 0; json.path("items").has(i); i++) {
                JsonNode item = json.path("items").path(i);
                inheritType(json, item);
                open(section, new Value(item, items.children().get(i)), objects);
            }
        } else if (json.path(0).has("apiVersion") && json.path(0).has("metadata")) {
            throw new UnreadableException(
                    new Location(
                            section.file(),
                            value.outline().line(),
                            value.outline().column()),
                    "kubectl does not read a bare list of objects; put it under items in a kind: List");
        } else if (!json.isNull()) {
            objects.add(value);
        }
    }

    /** The API server leaves the type out of the items of a SecretList and its like. */
    private static void inheritType(JsonNode list, JsonNode item) {
        if (item instanceof ObjectNode object && !item.has("kind") && !item.has("apiVersion")) {
            String kind = kindOf(list);
            object.put("apiVersion", list.path("apiVersion").asText());
            object.put("kind", kind.substring(0, kind.length() - LIST.length()));
        }
    }

    private static String kindOf(JsonNode json) {
        return json.path("kind").asText();
    }
}
