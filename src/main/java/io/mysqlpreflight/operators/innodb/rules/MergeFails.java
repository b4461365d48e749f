package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.innodb.adapter.Merge;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The merge raises an exception, which the operator retries for ever. */
final class MergeFails implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "innodb.podspec-merge",
                    "podSpec or a claim template has a null, an empty list or a nameless item where the operator has a value of its own.",
                    "The operator fails on every attempt, and the workload is never created.",
                    "Leave the field out: the merge can add and replace, but not remove.")
            .on("innodb");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Merge.Incident incident : MergeIncidents.of(database, context)) {
            Findings.Draft finding = out.at(incident.written());
            switch (incident.fault()) {
                case OTHER_SHAPE ->
                    finding.problem(
                                    "the operator cannot merge %s over its own %s, so it builds no pods",
                                    shapeOf(incident.written()),
                                    shapeOf(incident.under()).replace("a ", ""))
                            .fix(
                                    "Leave it out, or write %s; the operator's values cannot be removed",
                                    shapeOf(incident.under()));
                case EMPTY_LIST ->
                    finding.problem("the operator cannot merge an empty list over its own, so it builds no pods")
                            .fix("Leave it out");
                case NAMELESS_ITEM ->
                    finding.problem("has no name, and the operator merges this list by name, so it builds no pods")
                            .fix(
                                    "%s",
                                    incident.written().path().key().equals("readinessGates")
                                            ? "Remove it: no gate can be added"
                                            : "Give it a name");
                case MOUNT_REPLACED -> {}
            }
        }
    }

    private static String shapeOf(Field field) {
        return switch (field.json().getNodeType()) {
            case NULL -> "null";
            case OBJECT -> "a map";
            case ARRAY -> "a list";
            default -> "a single value";
        };
    }
}
