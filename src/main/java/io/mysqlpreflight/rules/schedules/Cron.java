package io.mysqlpreflight.rules.schedules;

import io.mysqlpreflight.manifest.GoDuration;
import io.mysqlpreflight.manifest.TextCache;
import java.time.Month;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A schedule as version 3 of the Go library robfig/cron reads it, which is the parser of both Percona operators and of
 * Kubernetes. Java's cron libraries disagree with it about descriptors, time zones, question marks and weekday 7.
 *
 * @param zone as written in a {@code TZ=} or {@code CRON_TZ=} prefix, else {@code ""}
 */
public record Cron(String zone, long minutes, long hours, long days, long months, long weekdays) {

    private static final String EVERY = "@every ";
    private static final long EVERY_HOUR = (1L << 24) - 1;
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Map<String, String> DESCRIPTORS = Map.of(
            "@yearly", "0 0 1 1 *",
            "@annually", "0 0 1 1 *",
            "@monthly", "0 0 1 * *",
            "@weekly", "0 0 * * 0",
            "@daily", "0 0 * * *",
            "@midnight", "0 0 * * *",
            "@hourly", "0 * * * *");

    /** Names that Go resolves and that Java's list of regions leaves out. */
    private static final Set<String> GO_ZONES =
            Set.of("", "Local", "EST", "MST", "HST", "ROC", "GMT+0", "GMT-0", "Factory");

    /** Both are empty for an interval. */
    private record Reading(Optional<Cron> times, Optional<String> fault) {}

    private static final TextCache<Reading> READINGS = new TextCache<>(Cron::read);

    /** The times that the text names; empty if it is invalid, or an interval. */
    public static Optional<Cron> of(String text) {
        return READINGS.get(text).times();
    }

    /** Why the parser refuses the text, as a clause; empty if it accepts it. */
    public static Optional<String> fault(String text) {
        return READINGS.get(text).fault();
    }

    public static boolean isInterval(String text) {
        return withoutZone(text).startsWith(EVERY);
    }

    static boolean hasZone(String text) {
        return text.startsWith("TZ=") || text.startsWith("CRON_TZ=");
    }

    private static String withoutZone(String text) {
        return hasZone(text) ? text.substring(text.indexOf(' ') + 1).strip() : text;
    }

    private static Reading read(String text) {
        try {
            return new Reading(parse(text), Optional.empty());
        } catch (CronSyntaxException invalid) {
            return new Reading(Optional.empty(), Optional.ofNullable(invalid.getMessage()));
        }
    }

    private static Optional<Cron> parse(String text) throws CronSyntaxException {
        String zone = hasZone(text) ? zoneIn(text) : "";
        String line = withoutZone(text);
        if (line.startsWith(EVERY)) {
            String interval = line.substring(EVERY.length());
            if (GoDuration.seconds(interval).isEmpty()) {
                throw new CronSyntaxException("\"" + interval + "\" is not a duration in h, m and s");
            }
            return Optional.empty();
        }
        if (line.startsWith("@") && !DESCRIPTORS.containsKey(line)) {
            throw new CronSyntaxException("it is none of @hourly, @daily, @weekly, @monthly and @yearly");
        }
        String[] fields = line.isBlank()
                ? new String[0]
                : SPACE.split(DESCRIPTORS.getOrDefault(line, line).strip(), -1);
        if (fields.length != CronField.values().length) {
            throw new CronSyntaxException("it has " + fields.length + " fields, not 5");
        }
        return Optional.of(new Cron(
                zone,
                CronField.MINUTE.parse(fields[0]),
                CronField.HOUR.parse(fields[1]),
                CronField.DAY_OF_MONTH.parse(fields[2]),
                CronField.MONTH.parse(fields[3]),
                CronField.WEEKDAY.parse(fields[4])));
    }

    private static String zoneIn(String text) throws CronSyntaxException {
        int end = text.indexOf(' ');
        if (end < 0) {
            throw new CronSyntaxException("no space follows the time zone");
        }
        return text.substring(text.indexOf('=') + 1, end);
    }

    /** The parser refuses an unknown zone too, but its list of zones may be newer than this JVM's. */
    boolean hasUnknownZone() {
        return !GO_ZONES.contains(zone) && !ZoneId.getAvailableZoneIds().contains(zone);
    }

    /** Whether no date matches, as for 30 February. */
    boolean neverRuns() {
        return !coincidesWith(this);
    }

    /** Whether it runs at every minute of some hours only, which is what {@code * 2 * * *} does and nobody means. */
    boolean runsEveryMinuteOfSomeHours() {
        return isWildcard(minutes) && (hours & EVERY_HOUR) != EVERY_HOUR;
    }

    /** Whether the two are ever due in the same minute. Schedules of different zones are not compared. */
    public boolean coincidesWith(Cron other) {
        if (!zone.equals(other.zone) || !overlap(minutes, other.minutes) || !overlap(hours, other.hours)) {
            return false;
        }
        for (Month month : Month.values()) {
            if (has(months & other.months, month.getValue()) && shareDayIn(month, other)) {
                return true;
            }
        }
        return false;
    }

    private boolean shareDayIn(Month month, Cron other) {
        for (int day = 1; day <= month.maxLength(); day++) {
            for (int weekday = 0; weekday < 7; weekday++) {
                if (isDueOn(day, weekday) && other.isDueOn(day, weekday)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isDueOn(int day, int weekday) {
        return (isWildcard(days) || isWildcard(weekdays))
                ? has(days, day) && has(weekdays, weekday)
                : has(days, day) || has(weekdays, weekday);
    }

    private static boolean has(long values, int value) {
        return (values & (1L << value)) != 0;
    }

    private static boolean overlap(long values, long others) {
        return (values & others & ~CronField.WILDCARD) != 0;
    }

    private static boolean isWildcard(long values) {
        return (values & CronField.WILDCARD) != 0;
    }
}
