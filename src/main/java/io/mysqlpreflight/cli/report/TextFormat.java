package io.mysqlpreflight.cli.report;

import static io.mysqlpreflight.cli.console.Console.safe;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.Palette;
import io.mysqlpreflight.manifest.Printable;
import io.mysqlpreflight.manifest.yaml.Excerpt;
import io.mysqlpreflight.manifest.yaml.Location;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/** {@code --output text}. */
final class TextFormat {

    private static final int MOST_REASONS = 8;
    private static final int LONGEST_DIFF_LINE = 160;

    private final Console console;
    private final PrintWriter out;
    private final Palette palette;

    TextFormat(Console console) {
        this.console = console;
        this.out = console.out();
        this.palette = console.palette();
    }

    void print(Report report) {
        for (Result result : report.results()) {
            if (!result.findings().isEmpty() || !result.diff().isEmpty()) {
                printHeading(result);
                result.findings().forEach(finding -> print(finding, result.locate(finding)));
                printDiff(result.diff());
            }
        }
        printGaps(Gap.in(report));
        report.overview().ifPresent(table -> {
            table.print(console);
            out.println();
        });
        out.println(palette.bold(report.summary()));
    }

    private void printHeading(Result result) {
        String verdict = result.allowed() ? palette.good("admitted") : palette.of(Severity.DENY, "denied");
        String heading = palette.bold(safe(result.title()));
        out.println(
                switch (result.operation()) {
                    case CREATE -> heading + ": " + verdict;
                    case UPDATE -> heading + ": update " + verdict;
                    case AUDIT -> heading;
                });
        out.println();
    }

    private void print(Finding finding, Optional<Excerpt> excerpt) {
        out.println("  " + palette.of(finding.severity(), finding.severity() + ":") + " " + safe(finding.toString()));
        excerpt.ifPresent(found -> print(found, finding.severity()));
        RuleBook.rule(finding.rule())
                .ifPresent(rule -> out.println(palette.faint("    why it matters: " + rule.consequence())));
        out.println();
    }

    private void print(Excerpt excerpt, Severity severity) {
        Location location = excerpt.location();
        out.println("    at " + safe(location.toString()));
        if (excerpt.line().isEmpty()) {
            return;
        }
        String number = Integer.toString(location.line());
        String before = excerpt.line()
                .substring(0, Math.min(location.column() - 1, excerpt.line().length()));
        out.println(palette.faint("    " + number + " | ") + safe(excerpt.line()));
        out.println(palette.faint("    " + " ".repeat(number.length()) + " | ")
                + " ".repeat(safe(before).length())
                + palette.of(severity, "^"));
    }

    private void printDiff(List<String> diff) {
        for (String line : diff) {
            String shown = safe(Printable.oneLine(line, LONGEST_DIFF_LINE));
            out.println("  " + (line.startsWith("+") ? palette.good(shown) : palette.faint(shown)));
        }
        if (!diff.isEmpty()) {
            out.println();
        }
    }

    private void printGaps(List<Gap> gaps) {
        if (gaps.isEmpty()) {
            return;
        }
        out.println("Not checked:");
        gaps.stream()
                .limit(MOST_REASONS)
                .forEach(gap -> out.println("  - " + safe(gap.reason()) + palette.faint(" (" + gap.which() + ")")));
        if (gaps.size() > MOST_REASONS) {
            out.println("  - and " + (gaps.size() - MOST_REASONS) + " more, which --output json lists");
        }
        out.println();
    }
}
