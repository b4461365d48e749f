package io.mysqlpreflight.engine;

import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.references.References;
import java.util.ArrayList;
import java.util.List;

/** Starts reading the objects that a database names, before any rule runs. */
final class Prefetch {

    private Prefetch() {}

    static void forRules(Review review) {
        try {
            if (review.subject() instanceof Database database) {
                review.cluster().prefetch(namedBy(database, review));
            }
        } catch (RuntimeException | StackOverflowError defect) {
            // The rules read for themselves, and those that meet the same defect report it.
        }
    }

    private static List<Ref> namedBy(Database database, Context context) {
        List<Ref> objects = new ArrayList<>();
        objects.add(new Ref(
                Kind.SECRET, database.namespace(), database.accounts().secret().text()));
        for (Reference reference : References.of(database, context)) {
            objects.add(new Ref(
                    reference.kind(), database.namespace(), reference.name().text()));
        }
        objects.removeIf(object -> object.name().isEmpty());
        return objects;
    }
}
