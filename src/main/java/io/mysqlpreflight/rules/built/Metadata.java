package io.mysqlpreflight.rules.built;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.GeneratedObject;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Locale;

/** A custom resource holds labels and annotations as any strings; the objects that they are copied to do not. */
final class Metadata implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
            "built.metadata",
            "A label or annotation for a generated object is not valid.",
            "The pods or the Service are refused.",
            "Use a valid key; move a value that a label cannot hold to an annotation.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Refusals refusals = new Refusals(out);
        for (Workload workload : database.workloads()) {
            refusals.about(workload, database);
            checkLabels(workload.pod().labels(), refusals);
            checkOwnLabels(workload, refusals);
            checkAnnotations(workload.pod().annotations(), refusals);
        }
        for (GeneratedObject object : database.objects()) {
            refusals.about(object);
            checkLabels(object.labels(), refusals);
            checkAnnotations(object.annotations(), refusals);
        }
    }

    static void checkLabels(Field labels, Refusals refusals) {
        labels.forEachEntry((key, value) -> {
            checkKey(key, value, refusals);
            refusals.form(value, Syntax.LABEL_VALUE);
        });
    }

    /** An operator's own label is too long only when it holds a long name. */
    private static void checkOwnLabels(Workload workload, Refusals refusals) {
        for (Field value : workload.pod().labels().entries().values()) {
            int excess = value.text().length() - Manifest.LONGEST_LABEL;
            if (excess > 0 && !value.isWritten()) {
                refusals.refuse(
                        workload.name(), "makes the label " + value.text() + " too long", "Shorten it by " + excess);
            }
        }
    }

    private static void checkAnnotations(Field annotations, Refusals refusals) {
        // Unlike a label's, an annotation's domain may have capitals.
        annotations.forEachEntry((key, value) -> checkKey(key.toLowerCase(Locale.ROOT), value, refusals));
    }

    static void checkKey(String key, Field value, Refusals refusals) {
        if (value.isWritten() && !Syntax.KEY.accepts(key)) {
            refusals.refuse(value, "is not a valid key", "Use " + Syntax.KEY.description());
        }
    }
}
