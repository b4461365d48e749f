package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.innodb.adapter.Feature;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The API server prunes such a field under the release's own CRD, and under a newer CRD the operator passes it over. */
final class SettingTooNew implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.setting-too-new",
                    "A field belongs to a later release than the operator that runs.",
                    "The field has no effect.",
                    "Upgrade the operator and its CRDs, or remove the field.")
            .on("innodb");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Release release = database.release();
        if (!release.isCertain()) {
            return;
        }
        for (Feature feature : Feature.values()) {
            if (!feature.isIn(release)) {
                report(feature.writtenIn(database.spec()), feature.since(), release, out);
            }
        }
        if (release.version().before(Feature.SCHEDULE_TIME_ZONES)) {
            database.backups()
                    .schedules()
                    .forEach(schedule ->
                            report(schedule.block().get("timeZone"), Feature.SCHEDULE_TIME_ZONES, release, out));
        }
    }

    private static void report(Field field, Version since, Release release, Findings out) {
        if (!field.isEmpty()) {
            out.at(field)
                    .problem("has no effect on operator %s", release)
                    .fix("Upgrade the operator to %s, or remove it", since);
        }
    }
}
