package io.mysqlpreflight.cluster.fleet;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object's labels in one array of shared strings, since a fleet repeats the same few many thousand times. */
public final class Labels {

    private final String[] keysAndValues;

    public Labels(Map<String, String> labels) {
        keysAndValues = new String[2 * labels.size()];
        int next = 0;
        for (Map.Entry<String, String> label : labels.entrySet()) {
            keysAndValues[next++] = label.getKey().intern();
            keysAndValues[next++] = label.getValue().intern();
        }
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
