package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A field backed by one JSON tree. A review reads thousands and reports few, so the path is built only on demand. */
final class TreeField extends Field {

    /** The field that this one is a member of or, when implied, stands in for; null at the root. */
    private final @Nullable Field origin;

    /** Null for an item of a list. */
    private final @Nullable String key;

    private final int position;
    private final boolean implied;

    private TreeField(@Nullable Field origin, @Nullable String key, int position, JsonNode json, boolean implied) {
        super(json, !implied);
        this.origin = origin;
        this.key = key;
        this.position = position;
        this.implied = implied;
    }

    static TreeField top(JsonNode json) {
        return new TreeField(null, null, 0, json, false);
    }

    static TreeField inPlaceOf(Field anchor, JsonNode json) {
        return new TreeField(anchor, null, 0, json, true);
    }

    @Override
    public FieldPath path() {
        if (origin == null) {
            return FieldPath.ROOT;
        }
        if (implied) {
            return origin.path();
        }
        return key == null
                ? origin.path().item(position, node.path("name").asText(""))
                : origin.path().child(key);
    }

    @Override
    public JsonNode json() {
        return node;
    }

    @Override
    public Field get(String member) {
        JsonNode value = node instanceof ObjectNode object ? object.path(member) : MissingNode.getInstance();
        return new TreeField(this, member, 0, value, implied);
    }

    @Override
    public List<Field> items() {
        if (!(node instanceof ArrayNode list)) {
            return List.of();
        }
        List<Field> items = new ArrayList<>(list.size());
        for (int i = 0; i < list.size(); i++) {
            items.add(new TreeField(this, null, i, list.get(i), implied));
        }
        return items;
    }

    @Override
    public void forEachEntry(BiConsumer<String, Field> action) {
        if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> member : object.properties()) {
                action.accept(member.getKey(), new TreeField(this, member.getKey(), 0, member.getValue(), implied));
            }
        }
    }

    @Override
    public boolean isEmpty() {
        if (node instanceof TextNode text) {
            return text.textValue().isEmpty();
        }
        return isAbsent() || (node.isContainerNode() && node.isEmpty());
    }
}
