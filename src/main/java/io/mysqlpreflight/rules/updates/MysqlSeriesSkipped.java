package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.List;

/** mysqld upgrades data only from the long-term series just before its own. */
final class MysqlSeriesSkipped implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "updates.mysql-series-skipped",
            "MySQL is upgraded past a series that the data must go through: 8.0 after 5.7, or 8.4 before 9.",
            "The new server refuses the data, and each restarted pod stays in a crash loop.",
            "Upgrade to the series in between first.");

    private static final List<Version> STEPPING_STONES = List.of(Version.of("8.0"), Version.of("8.4"));

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        VersionChange.between(before, after, context, out)
                .ifPresent(change -> check(change, after.mysql().versionField(), out));
    }

    private static void check(VersionChange change, Field field, Findings out) {
        for (Version series : STEPPING_STONES) {
            if (change.from().before(series) && change.to().atLeast(series.major(), series.minor() + 1)) {
                out.at(field)
                        .certainIf(change.certain())
                        .problem(
                                "MySQL %s cannot upgrade data written by %s, so each restarted server crashes",
                                change.to(), change.from())
                        .fix("Upgrade to %s first, and wait until the cluster is ready", series.series());
                return;
            }
        }
    }
}
