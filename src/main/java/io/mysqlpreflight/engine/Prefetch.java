package io.mysqlpreflight.engine;

import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.Identity;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.references.References;
import java.util.ArrayList;
import java.util.List;

/** Starts together the reads that a subject's rules will make one by one. */
final class Prefetch {

    private final String namespace;
    private final List<Ref> objects = new ArrayList<>();

    private Prefetch(String namespace) {
        this.namespace = namespace;
    }

    static void forRules(Review review, Identity operator) {
        try {
            start(review, operator);
        } catch (RuntimeException | StackOverflowError defect) {
            // The rules read for themselves, and those that meet the same defect report it.
        }
    }

    private static void start(Review review, Identity operator) {
        Prefetch reads = new Prefetch(review.subject().namespace());
        if (review.subject() instanceof Database database) {
            reads.addNamedBy(database, review);
        } else if (review.subject() instanceof Restore restore) {
            reads.add(operator.cluster(), restore.cluster());
            reads.add(operator.backup(), restore.backup());
        }
        review.cluster().prefetch(reads.objects);
    }

    private void addNamedBy(Database database, Context context) {
        add(Kind.SECRET, database.accounts().secret());
        for (Reference reference : References.of(database, context)) {
            add(reference.kind(), reference.name());
        }

        for (Workload workload : database.workloads()) {
            Field account = workload.pod().spec().get("serviceAccountName");
            if (account.isWritten() && !account.text().equals("default")) {
                add(Kind.SERVICE_ACCOUNT, account);
            }
        }
    }

    private void add(Kind kind, Field name) {
        if (!name.text().isEmpty()) {
            objects.add(new Ref(kind, namespace, name.text()));
        }
    }
}
