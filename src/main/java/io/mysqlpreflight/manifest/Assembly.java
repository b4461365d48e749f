package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;

/**
 * Builds an object the way an operator does, from fields that stand all over a manifest. Each member keeps its own
 * path, so a rule that reads a plain pod spec still reports at the field that the user has to change.
 *
 * <pre>{@code
 * Assembly.at(logcollector).with("name", "logs").with("resources", logcollector.get("resources")).build()
 * }</pre>
 */
public final class Assembly {

    private final Field base;
    private final Members<Field> members = new Members<>();

    private Assembly(Field base) {
        this.base = base;
    }

    /** Starts empty. The object, and members never given, report at {@code anchor}. */
    public static Assembly at(Field anchor) {
        return new Assembly(anchor.asAbsent());
    }

    /** Starts with the members of {@code base}, which later ones replace. */
    public static Assembly over(Field base) {
        return new Assembly(base);
    }

    /** An absent member is still worth giving: its path tells the user where to write it. */
    @CanIgnoreReturnValue
    public Assembly with(String key, Field member) {
        members.put(key, member);
        return this;
    }

    @CanIgnoreReturnValue
    public Assembly with(String key, String implied) {
        return with(key, base.implying(implied));
    }

    @CanIgnoreReturnValue
    public Assembly with(String key, JsonNode implied) {
        return with(key, base.implying(implied));
    }

    @CanIgnoreReturnValue
    public Assembly with(String key, List<Field> items) {
        return with(key, Field.listOf(base, items));
    }

    /** Takes members that have the same name in {@code source}. */
    @CanIgnoreReturnValue
    public Assembly copying(Field source, String... keys) {
        for (String key : keys) {
            with(key, source.get(key));
        }
        return this;
    }

    /** Ends the assembly, which must not be used afterwards. */
    public Field build() {
        return new AssembledObject(base, members);
    }
}
