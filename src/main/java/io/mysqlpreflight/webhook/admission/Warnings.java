package io.mysqlpreflight.webhook.admission;

import io.mysqlpreflight.engine.Mode;
import io.mysqlpreflight.engine.SkipAnnotation;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The warnings of one answer, worst first, within what the API server passes on uncut. */
final class Warnings {

    /** Of the API server's 4,096 characters, some are left for the count and for other webhooks. */
    static final int BUDGET = 3600;

    private final List<String> lines = new ArrayList<>();
    private int used;
    private int leftOut;

    private Warnings() {}

    static List<String> of(Decision decision) {
        Verdict verdict = decision.verdict();
        if (verdict.mode() == Mode.AUDIT) {
            return List.of();
        }
        Warnings warnings = new Warnings();
        if (!verdict.allowed() && decision.skippable()) {
            warnings.add(() -> wayOut(verdict));
        }
        for (Finding finding : verdict.findings()) {
            if (!finding.denies()) {
                warnings.add(() -> Lines.of(finding));
            }
        }
        int findingsLeftOut = warnings.leftOut;
        Lines.notChecked(verdict.unchecked()).forEach(line -> warnings.add(() -> line));
        if (warnings.leftOut > 0) {
            warnings.lines.add(rest(findingsLeftOut, warnings.leftOut > findingsLeftOut));
        }
        return warnings.lines;
    }

    /** Once one line does not fit, no later one is tried: a lesser finding must not displace a worse one. */
    private void add(Supplier<String> line) {
        if (leftOut == 0) {
            String text = line.get();
            used += text.length();
            if (used <= BUDGET) {
                lines.add(text);
                return;
            }
        }
        leftOut++;
    }

    private static String wayOut(Verdict verdict) {
        String rules = verdict.findings().stream()
                .filter(Finding::denies)
                .map(Finding::rule)
                .distinct()
                .collect(Collectors.joining(","));
        return "to apply it anyway, add the annotations " + SkipAnnotation.RULES + ": \"" + rules + "\" and "
                + SkipAnnotation.REASON;
    }

    private static String rest(int findings, boolean unchecked) {
        List<String> parts = new ArrayList<>();
        if (findings > 0) {
            parts.add(findings == 1 ? "1 more warning" : findings + " more warnings");
        }
        if (unchecked) {
            parts.add("some rules not checked");
        }
        return String.join(" and ", parts) + "; `mysql-preflight check --live` lists them all";
    }
}
