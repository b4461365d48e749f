package io.mysqlpreflight.engine;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.model.Waiver;
import io.mysqlpreflight.rules.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings that would deny, put to the tests that each must pass before it does. */
final class Denials {

    private final List<Findings.Report> standing;
    private final List<Finding> waived = new ArrayList<>();

    Denials(List<Findings.Report> reports) {
        this.standing = new ArrayList<>(reports);
    }

    boolean anyStand() {
        return !standing.isEmpty();
    }

    void waive(Waiver reason, Predicate<Findings.Report> condition) {
        standing.removeIf(
                report -> condition.test(report) && waived.add(denial(report).waived(reason)));
    }

    /** The ratchet: a fault that the stored object has too, and no less, does not deny. */
    void waiveThoseNoWorseThan(Outcome stored) {
        Map<Fault, List<Findings.Report>> old = Fault.group(stored.reports());
        waive(
                Waiver.ALREADY_PRESENT,
                report -> old.getOrDefault(Fault.of(report), List.of()).stream()
                        .anyMatch(before -> before.certain() && isNoWorse(report, before)));
    }

    private static boolean isNoWorse(Findings.Report now, Findings.Report before) {
        if (now.magnitude().isPresent() && before.magnitude().isPresent()) {
            return now.magnitude().getAsDouble() <= before.magnitude().getAsDouble();
        }
        // A subject names the fault, and a block or a text of many lines holds other settings that are free to change.
        JsonNode value = now.field().json();
        boolean isOneSetting = value.isValueNode() && !now.field().text().contains("\n");
        return !isOneSetting
                || !now.subject().isEmpty()
                || Json.same(value, before.field().json());
    }

    /** Keeps only the denials that another run repeats. */
    void waiveThoseNotRepeatedBy(Outcome other, Waiver reason) {
        Set<Fault> repeated = other.reports().stream()
                .filter(Findings.Report::certain)
                .map(Fault::of)
                .collect(Collectors.toSet());
        waive(reason, report -> !repeated.contains(Fault.of(report)));
    }

    /**
     * Drops the denials of each rule that met a failed read, since the answer might have cleared the object.
     *
     * @return why each could not be checked
     */
    List<Unchecked> waiveThoseOnFailedReads(Outcome outcome) {
        Set<String> rules = standingRules();
        List<Unchecked> gaps = outcome.failedReads().stream()
                .filter(gap -> rules.contains(gap.rule()))
                .toList();
        Set<String> inDoubt = gaps.stream().map(Unchecked::rule).collect(Collectors.toSet());
        waive(Waiver.UNCONFIRMED, report -> inDoubt.contains(report.finding().rule()));
        return gaps;
    }

    /** Runs only the rules whose denials still stand. */
    Outcome rerun(Review review) {
        return review.runOnly(standingRules());
    }

    private Set<String> standingRules() {
        return standing.stream().map(report -> report.finding().rule()).collect(Collectors.toSet());
    }

    List<Finding> findings() {
        return Stream.concat(standing.stream().map(Denials::denial), waived.stream())
                .toList();
    }

    private static Finding denial(Findings.Report report) {
        return report.finding().withSeverity(Severity.DENY);
    }
}
