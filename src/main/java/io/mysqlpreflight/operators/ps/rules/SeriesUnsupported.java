package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Optional;

/** The entrypoint script, which comes from the init image, exits on any series that it does not list. */
final class SeriesUnsupported implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "ps.mysql-series",
                    "mysql.image is of a MySQL series that the release does not start.",
                    "Every server exits at once with \"does not support\".",
                    "Use 8.0 or 8.4, or from operator 1.2 also 9.7.")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PsCluster cluster = PsCluster.of(database);
        Optional<Version> version = database.mysql().version();
        if (version.isEmpty()) {
            out.skipped("the tag of " + database.mysql().versionField() + " shows no MySQL version");
            return;
        }
        String series = version.get().series();
        List<String> supported = cluster.hasFeaturesOf(1, 2) ? List.of("8.0", "8.4", "9.7") : List.of("8.0", "8.4");
        if (!supported.contains(series)) {

            out.at(database.mysql().versionField())
                    .certainIf(knowsEntrypoint(database, series)
                            && (database.release().isCertain() || version.get().before(8, 0)))
                    .problem("is MySQL %s, on which the entrypoint of this release exits, so no server starts", series)
                    .fix("Use %s", String.join(" or ", supported));
        }
    }

    private static boolean knowsEntrypoint(Database database, String series) {
        Field initImage =
                database.servers().pod().initContainers().get(0).spec().get("image");
        // A mirrored operator image is not retagged with an older crVersion, so its own entrypoint may run.
        boolean mayBeNewer = series.equals("9.7") && database.release().atLeast(1, 2);
        return !initImage.isWritten() && !mayBeNewer;
    }
}
