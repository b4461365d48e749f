package io.mysqlpreflight.manifest;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a parser made of the short texts that it saw last. Manifests repeat the same few images, sizes and
 * schedules, and one review asks about each of them many times. Never give it a Secret's value.
 */
public final class TextCache<T> {

    private static final int SLOTS = 256;
    private static final int LONGEST_TEXT = 200;

    private record Entry<T>(String text, T value) {}

    private final Function<String, T> parser;

    /** Entries are immutable, so threads that race for a slot can at worst parse a text twice. */
    @SuppressWarnings("unchecked")
    private final @Nullable Entry<T>[] slots = (Entry<T>[]) new Entry<?>[SLOTS];

    /** The parser must depend on the text alone, and return a value that nobody changes. */
    public TextCache(Function<String, T> parser) {
        this.parser = parser;
    }

    public T get(String text) {
        if (text.length() > LONGEST_TEXT) {
            return parser.apply(text);
        }
        int slot = text.hashCode() & (SLOTS - 1);
        Entry<T> entry = slots[slot];
        if (entry == null || !entry.text().equals(text)) {
            entry = new Entry<>(text, parser.apply(text));
            slots[slot] = entry;
        }
        return entry.value();
    }
}
