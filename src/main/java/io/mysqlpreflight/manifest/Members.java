package io.mysqlpreflight.manifest;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The members of one object, in written order. Rules ask small objects thousands of times for fields that they mostly
 * lack; with a hash table in its place, that is a quarter of the engine's time. No value is null, and
 * entries are read-only.
 */
final class Members<V> extends AbstractMap<String, V> {
    static final int MOST_SCANNED = 32;

    private static final int FIRST_SLOTS = 8;
    private static final Object[] NONE = {};

    /** Each key, followed by its value. */
    private Object[] slots = NONE;

    private int used;

    /** A bit for the hash of each key, which rules out most absent ones at a glance. */
    private long hashes;

    /** Takes over from the slots in an object that is too large to scan. */
    private @Nullable Map<String, V> table;

    @Override
    public @Nullable V get(@Nullable Object key) {
        if (table != null) {
            return table.get(key);
        }
        int slot = key instanceof String name ? slotOf(name) : -1;
        return slot < 0 ? null : valueAt(slot);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @CanIgnoreReturnValue
    @Override
    public @Nullable V remove(@Nullable Object key) {
        return table == null ? super.remove(key) : table.remove(key);
    }

    @CanIgnoreReturnValue
    @Override
    public @Nullable V put(String key, V value) {
        if (table != null) {
            return table.put(key, value);
        }
        int slot = slotOf(key);
        if (slot < 0) {
            append(key, value);
            return null;
        }
        V replaced = valueAt(slot);
        slots[slot + 1] = value;
        return replaced;
    }

    private void append(String key, V value) {
        if (size() == MOST_SCANNED) {
            Map<String, V> all = new LinkedHashMap<>(this);
            all.put(key, value);
            table = all;
            slots = NONE;
            used = 0;
            return;
        }
        if (used == slots.length) {
            slots = Arrays.copyOf(slots, Math.max(2 * used, FIRST_SLOTS));
        }
        slots[used++] = key;
        slots[used++] = value;
        hashes |= bitOf(key);
    }

    private static long bitOf(String key) {
        return 1L << (key.hashCode() & (Long.SIZE - 1));
    }

    @SuppressWarnings("ReferenceEquality") // Keys are mostly interned, and so found without reading any of them.
    private int slotOf(String key) {
        if ((hashes & bitOf(key)) == 0) {
            return -1;
        }
        for (int slot = 0; slot < used; slot += 2) {
            if (slots[slot] == key) {
                return slot;
            }
        }
        for (int slot = 0; slot < used; slot += 2) {
            if (key.equals(slots[slot])) {
                return slot;
            }
        }
        return -1;
    }

    private String keyAt(int slot) {
        return (String) slots[slot];
    }

    @SuppressWarnings("unchecked") // Only put writes there.
    private V valueAt(int slot) {
        return (V) slots[slot + 1];
    }

    @Override
    public int size() {
        return table == null ? used / 2 : table.size();
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super V> action) {
        if (table != null) {
            table.forEach(action);
            return;
        }
        for (int slot = 0; slot < used; slot += 2) {
            action.accept(keyAt(slot), valueAt(slot));
        }
    }

    @Override
    public Set<Entry<String, V>> entrySet() {
        return table == null ? new Entries() : table.entrySet();
    }

    private final class Entries extends AbstractSet<Entry<String, V>> {
        @Override
        public int size() {
            return Members.this.size();
        }

        @Override
        public Iterator<Entry<String, V>> iterator() {
            return new Cursor();
        }
    }

    private final class Cursor implements Iterator<Entry<String, V>> {
        private int next;
        private boolean removable;

        @Override
        public boolean hasNext() {
            return next < used;
        }

        @Override
        public Entry<String, V> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            next += 2;
            removable = true;
            return Map.entry(keyAt(next - 2), valueAt(next - 2));
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException("no member to remove");
            }
            removable = false;
            System.arraycopy(slots, next, slots, next - 2, used - next);
            next -= 2;
            used -= 2;
            Arrays.fill(slots, used, used + 2, null);
        }
    }
}
