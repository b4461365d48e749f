package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** What Kubernetes cannot read as a quantity, such as {@code 4GB}, stops the operator or the API server. */
final class InvalidQuantity implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
            "resources.invalid-quantity",
            "A request, limit or volume size is not a quantity, or a request or limit is negative.",
            "The operator cannot read the manifest, or the API server refuses the pods or claims that it builds.",
            "Write a positive number with one of Kubernetes' suffixes: m, k, M, G, T, Ki, Mi, Gi or Ti.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (WrittenFigures.Entry entry : WrittenFigures.where(InvalidQuantity::isInvalid, database, context)) {
            out.at(entry.field())
                    .problem(
                            "\"%s\" is %s, so no %s %s can be created",
                            entry.field().text(),
                            entry.quantity().isPresent() ? "negative" : "not a quantity",
                            entry.workload().component(),
                            entry.use() == WrittenFigures.Use.VOLUME ? "volume" : "pod")
                    .fix("Write it like %s", entry.resource().equals(Amounts.CPU) ? "500m or 2" : "512Mi, 4Gi or 4G");
        }
    }

    private static boolean isInvalid(WrittenFigures.Entry entry) {
        return entry.quantity().isEmpty()
                || (entry.use() != WrittenFigures.Use.VOLUME
                        && entry.quantity().get().millis() < 0);
    }
}
