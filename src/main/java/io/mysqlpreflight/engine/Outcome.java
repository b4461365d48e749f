package io.mysqlpreflight.engine;

import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.rules.Findings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a run of rules reported, before any policy.
 *
 * @param failedReads the part of {@code unchecked} that a read that failed has caused
 */
record Outcome(List<Findings.Report> reports, List<Unchecked> unchecked, Set<Unchecked> failedReads) {

    Outcome() {
        this(new ArrayList<>(), new ArrayList<>(), new LinkedHashSet<>());
    }

    void readFailed(String rule, String reason) {
        Unchecked gap = new Unchecked(rule, reason, false);
        if (failedReads.add(gap)) {
            unchecked.add(gap);
        }
    }

    /** Takes back all that a rule said before it was cut short. */
    void withdraw(String rule) {
        reports.removeIf(report -> report.finding().rule().equals(rule));
        unchecked.removeIf(gap -> gap.rule().equals(rule));
    }
}
