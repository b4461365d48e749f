package io.mysqlpreflight.engine;

import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.rules.Findings;
import java.util.List;

/** What a run of rules reported, before any policy. */
record Outcome(List<Findings.Report> reports, List<Unchecked> unchecked) {

    /** Takes back all that a rule said before it was cut short. */
    void withdraw(String rule) {
        reports.removeIf(report -> report.finding().rule().equals(rule));
        unchecked.removeIf(gap -> gap.rule().equals(rule));
    }
}
