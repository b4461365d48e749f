package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON Patch under construction, and the object as it will be once the patch is applied. */
public final class Patch {

    private final Manifest original;
    private final ArrayNode operations = Json.array();
    private final List<JsonPointer> createdParents = new ArrayList<>();
    private @Nullable JsonNode patched;

    public Patch(Manifest original) {
        this.original = original;
    }

    /** The pointer to a field that is reached by keys alone; a list item has no stable address. */
    public static Optional<JsonPointer> pointerTo(FieldPath path) {
        StringBuilder pointer = new StringBuilder();
        for (FieldPath.Step step : path.steps()) {
            if (!(step instanceof FieldPath.Key key)) {
                return Optional.empty();
            }
            pointer.append('/').append(key.name().replace("~", "~0").replace("/", "~1"));
        }
        return Optional.of(JsonPointer.compile(pointer.toString()));
    }

    /**
     * Adds a value, with any missing objects above it.
     *
     * @return false, having done nothing, if the field exists or lies beneath something that is not an object
     */
    @CanIgnoreReturnValue
    public boolean add(JsonPointer pointer, JsonNode value) {
        if (!current().at(pointer).isMissingNode()) {
            return false;
        }
        JsonPointer parent = pointer.head();
        if (current().at(parent).isMissingNode() && add(parent, Json.object())) {
            createdParents.add(parent);
        }
        return put(pointer, value);
    }

    /** Sets an annotation, replacing any value that it has. */
    public void annotate(String key, String value) {
        JsonPointer pointer = JsonPointer.compile("/metadata/annotations").appendProperty(key);
        if (!value.equals(current().at(pointer).textValue()) && !add(pointer, TextNode.valueOf(value))) {
            put(pointer, TextNode.valueOf(value));
        }
    }

    @CanIgnoreReturnValue
    private boolean put(JsonPointer pointer, JsonNode value) {
        Optional<JsonNode> changed = Json.with(current(), pointer, value);
        if (changed.isEmpty()) {
            return false;
        }
        patched = changed.get();
        operations.addObject().put("op", "add").put("path", pointer.toString()).set("value", value);
        return true;
    }

    private JsonNode current() {
        return patched == null ? original.json() : patched;
    }

    /** The objects that {@link #add} had to create to hold its values. */
    public List<JsonPointer> createdParents() {
        return List.copyOf(createdParents);
    }

    public boolean isEmpty() {
        return operations.isEmpty();
    }

    /** The RFC 6902 operations, every one an {@code add}. */
    public ArrayNode operations() {
        return operations;
    }

    public Manifest result() {
        return patched == null ? original : new Manifest(patched);
    }
}
