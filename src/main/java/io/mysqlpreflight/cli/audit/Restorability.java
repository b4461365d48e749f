package io.mysqlpreflight.cli.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.cli.report.RuleBook;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Unchecked;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Whether a cluster's newest successful backup would restore today.
 *
 * @param stale whether that backup is older than the user accepts
 */
record Restorability(
        Outlook outlook, Optional<Backup> backup, boolean stale, List<Finding> findings, List<Unchecked> unchecked) {

    private static final int HOURS_SHOWN = 48;

    enum Outlook {
        RESTORABLE,
        /** A restore would be admitted with warnings. */
        AT_RISK,
        /** A restore would be denied. */
        WOULD_FAIL,
        NO_BACKUP,
        NOT_CHECKED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Restorability unknown(String reason) {
        return new Restorability(
                Outlook.NOT_CHECKED,
                Optional.empty(),
                false,
                List.of(),
                List.of(new Unchecked(RuleBook.NO_BACKUP.id(), reason, false)));
    }

    static Optional<Instant> timeOf(Backup backup) {
        return backup.completed().or(backup::created);
    }

    /** Such as {@code 26h} or {@code 9d}. */
    static String age(Instant then, Instant now) {
        Duration age = Duration.between(then, now);
        return age.toHours() < HOURS_SHOWN ? Math.max(0, age.toHours()) + "h" : age.toDays() + "d";
    }

    ObjectNode json() {
        ObjectNode json = Json.object().put("outlook", outlook.toString());
        backup.ifPresent(newest -> json.put("backup", newest.name()).put("stale", stale));
        backup.flatMap(Restorability::timeOf).ifPresent(time -> json.put("completed", time.toString()));
        return json;
    }
}
