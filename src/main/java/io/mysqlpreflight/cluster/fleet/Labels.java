package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object's labels, in one array. */
public final class Labels {

    private final String[] keysAndValues;

    private Labels(String[] keysAndValues) {
        this.keysAndValues = keysAndValues;
    }

    public static Labels of(Field labels) {
        List<String> keysAndValues = new ArrayList<>();
        labels.forEachEntry((key, value) -> {
            keysAndValues.add(key);
            keysAndValues.add(value.text());
        });
        return new Labels(keysAndValues.toArray(new String[0]));
    }

    /** With shared strings, since a fleet repeats the same few many thousand times. */
    Labels interned() {
        return new Labels(Arrays.stream(keysAndValues).map(String::intern).toArray(String[]::new));
    }

    public @Nullable String get(String key) {
        // A string remembers its hash, which tells long keys with one prefix apart without reading them.
        int hash = key.hashCode();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            if (keysAndValues[i].hashCode() == hash && keysAndValues[i].equals(key)) {
                return keysAndValues[i + 1];
            }
        }
        return null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Labels labels && Arrays.equals(keysAndValues, labels.keysAndValues);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(keysAndValues);
    }
}
