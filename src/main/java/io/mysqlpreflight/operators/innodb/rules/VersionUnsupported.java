package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.innodb.adapter.ServerVersions;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.regex.Pattern;

/** The CRD checks only that a version begins with three numbers. */
final class VersionUnsupported implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "innodb.version-unsupported",
                    "spec.version is outside the range of the operator's release, is 8.0.29, or has a suffix.",
                    "A new cluster stays INVALID; on a running one the change fails and the pods keep their version.",
                    "Use three numbers, from 8.0.27 up to the MySQL version in the operator's own tag.")
            .on("innodb");

    private static final Pattern SUFFIXED = Pattern.compile("\\d+\\.\\d+\\.\\d+-.*");
    private static final Version DISABLED = Version.of("8.0.29");

    /** It neither blocks 8.0.29 nor checks a change of version. */
    private static final Version LENIENT = Version.of("2.0.5");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Field field = database.spec().get("version");
        Version.parse(field.text()).ifPresent(version -> check(field, version, database.release(), context, out));
    }

    private static void check(Field field, Version version, Release release, Context context, Findings out) {
        boolean lenient = release.version().equals(LENIENT);
        Findings.Draft finding =
                out.at(field).certainIf(!lenient || context.before().isEmpty());
        if (SUFFIXED.matcher(field.text()).matches()) {
            finding.problem(
                            "the operator cannot read the suffix of %s, and fails without setting a status",
                            field.text())
                    .fix("Write %s; for another build, set the containers' images under podSpec", version);
        } else if (version.before(ServerVersions.OLDEST) || (version.equals(DISABLED) && !lenient)) {
            finding.problem("MySQL %s is not supported, so %s", version, Words.INVALID)
                    .fix("Use 8.0.30 or later");
        } else if (release.source() != Release.Source.ASSUMED && release.source() != Release.Source.MANIFEST) {
            // Those two are only lower bounds: the operator may since have been upgraded.
            ServerVersions.newestAcceptedBy(release)
                    .filter(newest -> newest.before(version))
                    .ifPresent(newest -> finding.certainIf(release.isCertain())
                            .problem(
                                    "MySQL %s is newer than %s, the newest that operator %s accepts, so it rejects the cluster",
                                    version, ServerVersions.describe(newest), release)
                            .fix(
                                    "Upgrade the operator first, or use %s",
                                    ServerVersions.defaultOf(release).orElse(newest)));
        }
    }
}
