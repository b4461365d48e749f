package io.mysqlpreflight.engine;

import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.rules.Findings;
import java.util.List;

/** What a run of rules reported, before any policy. */
record Outcome(List<Findings.Report> reports, List<Unchecked> unchecked) {

    /** Withdraws all else that the crashed rule said. */
    void replaceWith(Unchecked crash) {
        reports.removeIf(report -> report.finding().rule().equals(crash.rule()));
        unchecked.removeIf(gap -> gap.rule().equals(crash.rule()));
        unchecked.add(crash);
    }
}
