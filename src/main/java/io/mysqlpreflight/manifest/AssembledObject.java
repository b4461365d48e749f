package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** An object whose members were taken from different places; see {@link Assembly}. */
final class AssembledObject extends Field {

    private static final JsonNode ANY_OBJECT = Json.object();

    private final Field base;
    private final Members<Field> members;

    AssembledObject(Field base, Members<Field> members) {
        super(ANY_OBJECT, base.isWritten());
        this.base = base;
        this.members = members;
    }

    @Override
    public FieldPath path() {
        return base.path();
    }

    @Override
    public JsonNode json() {
        ObjectNode json = Json.object();
        forEachEntry((key, member) -> json.set(key, member.json()));
        return json;
    }

    @Override
    public Field get(String key) {
        Field member = members.get(key);
        return member == null ? base.get(key) : member;
    }

    @Override
    public List<Field> items() {
        return List.of();
    }

    @Override
    public void forEachEntry(BiConsumer<String, Field> action) {
        Map<String, Field> all = members;
        if (base.isPresent()) {
            all = new LinkedHashMap<>();
            base.forEachEntry(all::put);
            all.putAll(members);
        }
        for (Map.Entry<String, Field> member : all.entrySet()) {
            if (member.getValue().isPresent()) {
                action.accept(member.getKey(), member.getValue());
            }
        }
    }

    @Override
    public boolean isEmpty() {
        return entries().isEmpty();
    }
}
