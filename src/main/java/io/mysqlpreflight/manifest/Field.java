package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A value, possibly absent, with the path of the manifest field that decides it.
 *
 * <p>Reading never fails: a missing or mistyped value reads as absent or empty, and keeps the path where it belongs. A
 * field is <em>written</em> by the user, <em>implied</em> by an operator's default, or an {@link Assembly} of others.
 */
public abstract sealed class Field permits TreeField, AssembledObject, AssembledList {

    private static final TextCache<String[]> DOTTED_KEYS = new TextCache<>(Field::split);

    /** The value; for an assembly, which builds its JSON only on demand, an empty one of the same type. */
    final JsonNode node;

    private final boolean present;
    private final boolean written;

    Field(JsonNode node, boolean fromUser) {
        this.node = node;
        this.present = !(node instanceof MissingNode || node instanceof NullNode);
        this.written = present && fromUser;
    }

    public static Field root(JsonNode json) {
        return TreeField.top(json);
    }

    /** A list put together from fields that stand in different places; it reports at {@code anchor}. */
    public static Field listOf(Field anchor, List<Field> items) {
        return new AssembledList(anchor, List.copyOf(items));
    }

    public abstract FieldPath path();

    /** The value, which callers must not change; a missing node if absent. */
    public abstract JsonNode json();

    public abstract Field get(String key);

    /** The items of a list, and none for anything else. */
    public abstract List<Field> items();

    /** Visits the members of an object in their written order, and none for anything else. */
    public abstract void forEachEntry(BiConsumer<String, Field> action);

    public final Map<String, Field> entries() {
        if (!(node instanceof ObjectNode)) {
            return Map.of();
        }
        Map<String, Field> entries = new LinkedHashMap<>();
        forEachEntry(entries::put);
        return entries;
    }

    /** Whether there is a value; an explicit null is none. */
    public final boolean isPresent() {
        return present;
    }

    /** Whether the user wrote this value, as opposed to an operator supplying it. */
    public final boolean isWritten() {
        return written;
    }

    /** Whether the value is absent, {@code ""}, <code>{}</code> or {@code []}. */
    public abstract boolean isEmpty();

    public final boolean isAbsent() {
        return !present;
    }

    /** Follows several keys, separated by dots. */
    public final Field at(String keys) {
        Field field = this;
        for (String key : DOTTED_KEYS.get(keys)) {
            field = field.get(key);
        }
        return field;
    }

    /** Interned like the keys of parsed JSON, so that a lookup finds its key without comparing characters. */
    private static String[] split(String keys) {
        return Stream.of(keys.split("\\.", -1)).map(String::intern).toArray(String[]::new);
    }

    /** Follows a path that was read from this tree or a copy of it. */
    public final Field at(FieldPath path) {
        Field field = this;
        for (FieldPath.Step step : path.steps()) {
            if (step instanceof FieldPath.Index index) {
                List<Field> items = field.items();
                field = index.position() < items.size() ? items.get(index.position()) : field.asAbsent();
            } else if (step instanceof FieldPath.Key key) {
                field = field.get(key.name());
            }
        }
        return field;
    }

    /** The first list item with this {@code name}; if there is none, an absent field at the list's own path. */
    public final Field named(String name) {
        for (Field item : items()) {
            if (item.get("name").text().equals(name)) {
                return item;
            }
        }
        return asAbsent();
    }

    /** A scalar as text, and {@code ""} for anything else, which is also how the operators spell "unset". */
    public final String text() {
        if (node instanceof TextNode text) {
            return text.textValue();
        }
        return present ? node.asText() : "";
    }

    public final boolean isTrue() {
        return node instanceof BooleanNode flag && flag.booleanValue();
    }

    public final boolean isFalse() {
        return node instanceof BooleanNode flag && !flag.booleanValue();
    }

    public final OptionalLong integer() {
        return present && node.isIntegralNumber() && node.canConvertToLong()
                ? OptionalLong.of(node.longValue())
                : OptionalLong.empty();
    }

    /** The value if it is an integer of 32 bits, as Kubernetes' counts are. */
    public final int intOr(int fallback) {
        return present && node.isIntegralNumber() && node.canConvertToInt() ? node.intValue() : fallback;
    }

    public final Optional<Quantity> quantity() {
        return present ? Quantity.parse(text()) : Optional.empty();
    }

    public final Optional<Instant> instant() {
        try {
            return isEmpty() ? Optional.empty() : Optional.of(Instant.parse(text()));
        } catch (DateTimeParseException notATime) {
            return Optional.empty();
        }
    }

    public final List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Field item : items()) {
            texts.add(item.text());
        }
        return texts;
    }

    public final Map<String, String> textMap() {
        Map<String, String> texts = new LinkedHashMap<>();
        forEachEntry((key, member) -> texts.put(key, member.text()));
        return texts;
    }

    /** This field, or {@code fallback} if this one is absent or {@code ""}. */
    public final Field or(Field fallback) {
        return isUnset() ? fallback : this;
    }

    public final Field orImplied(String fallback) {
        return isUnset() ? implying(fallback) : this;
    }

    public final Field orImplied(long fallback) {
        return isUnset() ? implying(fallback) : this;
    }

    public final Field orImplied(JsonNode fallback) {
        return isUnset() ? implying(fallback) : this;
    }

    /** Nothing, reported at this path. */
    public final Field asAbsent() {
        return implying(MissingNode.getInstance());
    }

    /** A value that the operator uses in this field's place. It and all beneath it report at this path. */
    public final Field implying(JsonNode value) {
        return TreeField.inPlaceOf(this, value);
    }

    public final Field implying(String value) {
        return implying(TextNode.valueOf(value));
    }

    public final Field implying(long value) {
        return implying(LongNode.valueOf(value));
    }

    public final Field implying(boolean value) {
        return implying(BooleanNode.valueOf(value));
    }

    private boolean isUnset() {
        return !present || (node instanceof TextNode text && text.textValue().isEmpty());
    }

    @Override
    public final String toString() {
        return path().toString();
    }
}
