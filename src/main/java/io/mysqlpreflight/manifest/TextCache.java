package io.mysqlpreflight.manifest;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers what a parser made of the short texts that it saw last. Manifests repeat the same few images, sizes and
 * schedules, and one review asks about each of them many times. Never give it a Secret's value.
 */
public final class TextCache<T> {

    static final int MOST_TEXTS = 512;
    private static final int LONGEST_TEXT = 200;

    private final Function<String, T> parser;
    private final Map<String, T> parsed = new ConcurrentHashMap<>();

    /** The parser must depend on the text alone, and return a value that nobody changes. */
    public TextCache(Function<String, T> parser) {
        this.parser = parser;
    }

    public T get(String text) {
        T value = parsed.get(text);
        if (value == null) {
            value = parser.apply(text);
            remember(text, value);
        }
        return value;
    }

    private void remember(String text, T value) {
        if (text.length() <= LONGEST_TEXT) {
            if (parsed.size() >= MOST_TEXTS) {
                parsed.clear();
            }
            parsed.put(text, value);
        }
    }
}
