package io.mysqlpreflight.defaults;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Patch;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The annotation that lists the defaults added at creation.
 *
 * <pre>{"version":1,"added":{"/spec/pxc/affinity/antiAffinityTopologyKey":"..."},"parents":["/spec/pxc/affinity"]}</pre>
 *
 * @param parents objects that exist only to hold added values
 */
public record DefaultsRecord(Map<JsonPointer, JsonNode> added, Set<JsonPointer> parents) {

    public static final String ANNOTATION = "mysql-preflight.io/defaults";

    static final DefaultsRecord EMPTY = new DefaultsRecord(Map.of(), Set.of());

    private static final int VERSION = 1;
    private static final String SPEC = "/spec/";

    static Optional<DefaultsRecord> in(Manifest object) {
        return Json.parse(object.annotation(ANNOTATION).text())
                .map(Field::root)
                .filter(record -> record.get("version").intOr(0) == VERSION)
                .map(DefaultsRecord::read);
    }

    /** Whether a field exists only because of the defaults. One that the user has since changed is theirs. */
    public static boolean supplied(Manifest object, FieldPath field) {
        return Patch.pointerTo(field)
                .flatMap(pointer -> in(object).filter(record -> record.supplies(object, pointer)))
                .isPresent();
    }

    private boolean supplies(Manifest object, JsonPointer field) {
        JsonNode value = object.json().at(field);
        return parents.contains(field) || (!value.isMissingNode() && Json.same(value, addedAt(field)));
    }

    /** What was added at a field, on its own or as a part of a larger value. */
    private JsonNode addedAt(JsonPointer field) {
        if (field.matches()) {
            return MissingNode.getInstance();
        }
        JsonNode whole = added.get(field);
        return whole != null ? whole : addedAt(field.head()).at(field.last());
    }

    private static DefaultsRecord read(Field record) {
        Map<JsonPointer, JsonNode> added = new LinkedHashMap<>();
        record.get("added").forEachEntry((pointer, value) -> {
            if (pointer.startsWith(SPEC)) {
                added.put(JsonPointer.compile(pointer), value.json());
            }
        });
        Set<JsonPointer> parents = record.get("parents").texts().stream()
                .filter(pointer -> pointer.startsWith(SPEC))
                .map(JsonPointer::compile)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return new DefaultsRecord(added, parents);
    }

    DefaultsRecord plus(Map<JsonPointer, JsonNode> moreAdded, List<JsonPointer> moreParents) {
        Map<JsonPointer, JsonNode> allAdded = new LinkedHashMap<>(added);
        allAdded.putAll(moreAdded);
        Set<JsonPointer> allParents = new LinkedHashSet<>(parents);
        allParents.addAll(moreParents);
        return new DefaultsRecord(allAdded, allParents);
    }

    void writeTo(Patch patch) {
        ObjectNode record = Json.object().put("version", VERSION);
        ObjectNode values = record.putObject("added");
        added.forEach((pointer, value) -> values.set(pointer.toString(), value));
        ArrayNode holders = record.putArray("parents");
        parents.forEach(pointer -> holders.add(pointer.toString()));
        patch.annotate(ANNOTATION, Json.write(record));
    }

    /**
     * Puts back the defaults that an update drops, since losing one would restart pods. A value that the user had
     * changed is theirs, and a block that the user removes takes its defaults with it.
     */
    public static void putBack(Manifest before, Manifest after, Patch patch) {
        Field annotation = after.annotation(ANNOTATION);
        boolean released = annotation.isPresent() && annotation.isEmpty();
        in(before).filter(record -> !released).ifPresent(record -> {
            record.added.forEach((pointer, value) -> {
                if (Json.same(before.json().at(pointer), value) && record.hasPlaceIn(after, pointer.head())) {
                    patch.add(pointer, value);
                }
            });
            patch.annotate(ANNOTATION, before.annotation(ANNOTATION).text());
        });
    }

    private boolean hasPlaceIn(Manifest object, JsonPointer parent) {
        return object.json().at(parent).isObject() || (parents.contains(parent) && hasPlaceIn(object, parent.head()));
    }
}
