package io.mysqlpreflight.rules.schedules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.regex.Pattern;

/**
 * The Percona operators name each scheduled Backup after its storage, and label it with its schedule. When the API
 * server refuses that object, they log it and carry on.
 */
final class UnusableName implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "schedules.unusable-name",
                    "The name of a schedule or of its storage cannot be part of a Backup's labels or name.",
                    "Every scheduled Backup is refused by the API server, and only the operator's log shows it.",
                    "Use lower-case letters, digits and dashes, and at most 57 characters for a schedule.")
            .on("pxc", "1.9+")
            .on("ps");

    /** A label value has 63 characters, and the operator puts a hash of five and a dash first. */
    private static final int MAX_SCHEDULE_NAME = 57;

    private static final int STORAGE_PART = 16;
    private static final Pattern END_OF_LABEL = Pattern.compile("[\\w.-]*[A-Za-z0-9]");
    private static final Pattern MIDDLE_OF_NAME =
            Pattern.compile("[a-z0-9-]*+(?:(?<=[a-z0-9])\\.[a-z0-9][a-z0-9-]*+)*");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Schedule schedule : database.backups().schedules()) {
            if (schedule.enabled()) {
                checkOwnName(schedule.name(), out);
                checkStorageName(schedule.storage(), out);
            }
        }
    }

    private static void checkOwnName(Field field, Findings out) {
        String name = field.text();
        if (name.length() > MAX_SCHEDULE_NAME || !END_OF_LABEL.matcher(name).matches()) {
            out.at(field)
                    .problem("\"%s\" cannot be a label value, so every Backup of this schedule is refused", name)
                    .fix("Use 1 to %d letters, digits and dashes, ending in a letter or digit", MAX_SCHEDULE_NAME);
        }
    }

    private static void checkStorageName(Field field, Findings out) {
        String name = field.text();
        if (!MIDDLE_OF_NAME
                .matcher(name.substring(0, Math.min(name.length(), STORAGE_PART)))
                .matches()) {
            out.at(field)
                    .problem(
                            "\"%s\" cannot be part of an object's name, so every Backup of this schedule is refused",
                            name)
                    .fix("Rename the storage with lower-case letters, digits and dashes");
        }
    }
}
