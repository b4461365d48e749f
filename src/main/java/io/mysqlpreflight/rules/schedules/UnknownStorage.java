package io.mysqlpreflight.rules.schedules;

import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A schedule that names no defined destination makes the operator refuse the whole cluster. */
final class UnknownStorage implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
            "schedules.unknown-storage",
            "A backup schedule names a storage or profile that the cluster does not define.",
            "The operator refuses the cluster, and takes no backups.",
            "Define it, or name one that is defined.");

    private static final int MOST_SUGGESTED = 16;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Set<String> defined = new LinkedHashSet<>();
        database.backups().storages().forEach(storage -> defined.add(storage.name()));
        for (Schedule schedule : database.backups().schedules()) {
            if (schedule.storage().isPresent()
                    && !defined.contains(schedule.storage().text())) {
                report(schedule, defined.stream().limit(MOST_SUGGESTED).toList(), out);
            }
        }
    }

    private static void report(Schedule schedule, List<String> defined, Findings out) {
        String name = schedule.storage().text();
        Optional<String> suggestion =
                Spelling.nearest(name, defined).or(() -> defined.stream().findFirst());
        out.at(schedule.storage())
                .certainIf(schedule.enabled())
                .problem("\"%s\" is not defined, so the operator refuses the schedule and takes no backups", name)
                .fix(
                        "Define it%s",
                        suggestion.map(other -> ", or name \"" + other + "\"").orElse(""));
    }
}
