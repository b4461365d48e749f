package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finalizers were renamed between releases, and one that the operator does not know does nothing. */
public final class FinalizerUnknown implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "percona.finalizer-unknown",
                    "A finalizer looks like one of the operator's, but this release does not know it.",
                    "The clean-up or the ordered shutdown that it asks for does not happen when the cluster is deleted.",
                    "Use the name that the release knows.")
            .on("pxc")
            .on("ps");

    private static final String PREFIX = "percona.com/";

    private final Function<Release, List<String>> known;

    /** Takes the finalizers that a release acts on. */
    public FinalizerUnknown(Function<Release, List<String>> known) {
        this.known = known;
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        List<String> names = known.apply(database.release());
        for (Field finalizer : database.manifest().metadata().get("finalizers").items()) {
            String name = finalizer.text();

            if (!names.contains(name) && (name.startsWith(PREFIX) || name.startsWith("delete-"))) {
                out.at(finalizer)
                        .subject(name)
                        .problem(
                                "operator %s does not know the finalizer %s, so it does nothing on deletion",
                                database.release(), name)
                        .fix(
                                "%s",
                                meant(name, names)
                                        .map(other -> "Write " + other)
                                        .orElse("Remove it"));
            }
        }
    }

    private static Optional<String> meant(String name, List<String> names) {
        String bare = name.replace(PREFIX, "");
        return Spelling.nearest(PREFIX + bare, names).or(() -> Spelling.nearest(bare, names));
    }
}
