package io.mysqlpreflight.rules.schema;

import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** A field that is not there does nothing. It may belong to a newer release, so it is never denied. */
final class UnknownField implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "schema.unknown-field",
            "A field is not in the installed CRD or in the Kubernetes type that holds it.",
            "The setting is ignored. Usually it is indented wrongly, or comes from the documentation of another release.",
            "Move or remove the field, or upgrade to a release that has it.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        Definition.of(subject.manifest(), context).ifUnknown(out::skipped);
        for (Stray stray : Survey.of(subject, context).strays()) {
            if (!stray.misspelt()) {
                String effect = stray.dropped()
                        ? "is not a field here, so the setting is ignored"
                        : "is not a known field here, so the setting is probably ignored";
                out.at(stray.field())
                        .subject(stray.field().path().key())
                        .certainIf(stray.dropped())
                        .problem("%s %s", stray.field().path().key(), effect)
                        .fix("%s", stray.advice());
            }
        }
    }
}
