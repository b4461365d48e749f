package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.operators.ps.PsBackups;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.HashMap;
import java.util.Map;

/** The operator registers a schedule again only when its cron text or its storage changes. */
final class ScheduleTypeChanged implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "ps.schedule-type-changed",
                    "Only the type of a backup schedule changes.",
                    "The operator goes on taking the old type until it restarts.",
                    "Rename the schedule too, or restart the operator.")
            .on("ps", "1.1+");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        Map<String, Schedule> earlier = new HashMap<>();
        before.backups().schedules().forEach(old -> earlier.put(old.name().text(), old));
        for (Schedule schedule : after.backups().schedules()) {
            Schedule old = earlier.get(schedule.name().text());
            if (old != null && differsOnlyInType(old, schedule)) {
                out.at(schedule.block().get("type"))
                        .problem(
                                "changes while the cron text and the storage stay, so the operator keeps taking the old type")
                        .fix("Change the cron text too, or restart the operator");
            }
        }
    }

    private static boolean differsOnlyInType(Schedule old, Schedule schedule) {
        return old.cron().text().equals(schedule.cron().text())
                && old.storage().text().equals(schedule.storage().text())
                && PsBackups.isIncremental(old) != PsBackups.isIncremental(schedule);
    }
}
