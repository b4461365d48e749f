package io.mysqlpreflight.rules.schema;

import io.mysqlpreflight.defaults.DefaultsRecord;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A field that no schema has.
 *
 * @param misspelt whether it is beyond doubt a slip, and not a field of a newer release
 * @param dropped whether the cluster's own schema shows that it has no effect
 * @param advice what to do about it, as an order
 */
record Stray(Field field, boolean misspelt, boolean dropped, Optional<String> meant, String advice) {

    /** Judges an unknown member of an object; empty if there is nothing to say about it. */
    static Optional<Stray> judge(Field field, Place place, boolean spellCheck) {
        String key = field.path().key();
        boolean dropped = place.declared().isClosed();
        if (place.known().field(key).isPresent()) {
            return Optional.of(new Stray(
                    field, false, dropped, Optional.empty(), "Remove it, or upgrade to a release that has it"));
        }
        Set<String> names = spellCheck ? place.fieldNames() : Set.of();
        Optional<String> meant = Spelling.nearest(key, names);
        if (meant.isPresent()) {
            boolean sure = dropped || Spelling.isOneSlip(key, meant.get());
            return Optional.of(new Stray(field, sure, dropped, meant, "Rename it to " + meant.get()));
        }
        return dropped || place.known().isComplete()
                ? Optional.of(new Stray(field, false, dropped, meant, advice(field, place, names)))
                : Optional.empty();
    }

    /** Whether the user wrote the right name too, as a manifest meant for several releases may. */
    boolean hasItsTwinIn(Manifest object) {
        FieldPath owner = field.path().parent();
        return meant.map(owner::child)
                .filter(twin -> object.root().at(twin).isPresent() && !DefaultsRecord.supplied(object, twin))
                .isPresent();
    }

    Stray harmless() {
        return new Stray(field, false, dropped, meant, "Remove it");
    }

    private static String advice(Field field, Place place, Set<String> names) {
        String key = field.path().key();
        FieldPath owner = field.path().parent();
        String plain = key.toLowerCase(Locale.ROOT);
        List<String> longer = names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(plain))
                .limit(2)
                .toList();
        if (!longer.isEmpty()) {
            return "Use " + String.join(" or ", longer);
        }
        if (place.parent().filter(above -> above.fieldNames().contains(key)).isPresent()) {
            return "Check the indentation: it belongs one level up";
        }
        List<String> homes =
                names.stream().filter(name -> place.hasBeneath(name, key)).toList();
        return homes.isEmpty() || homes.size() > 3
                ? "Remove it"
                : "Move it under " + owner + "." + String.join(" or ", homes);
    }
}
