package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.function.BiConsumer;

/** A list whose items were taken from different places. */
final class AssembledList extends Field {

    private static final JsonNode ANY_LIST = Json.array();

    private final Field anchor;
    private final List<Field> items;

    AssembledList(Field anchor, List<Field> items) {
        super(ANY_LIST, false);
        this.anchor = anchor;
        this.items = items;
    }

    @Override
    public FieldPath path() {
        return anchor.path();
    }

    @Override
    public JsonNode json() {
        ArrayNode json = Json.array();
        items.forEach(item -> json.add(item.json()));
        return json;
    }

    @Override
    public Field get(String key) {
        return asAbsent();
    }

    @Override
    public List<Field> items() {
        return items;
    }

    @Override
    public void forEachEntry(BiConsumer<String, Field> action) {}

    @Override
    public boolean isEmpty() {
        return items.isEmpty();
    }
}
