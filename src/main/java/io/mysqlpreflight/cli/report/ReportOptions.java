package io.mysqlpreflight.cli.report;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.ExitCode;
import io.mysqlpreflight.model.Severity;
import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Option;

/** {@code --output}, {@code --fail-on} and {@code --fail-on-empty}. */
public final class ReportOptions {

    enum Format {
        TEXT,
        JSON,
        SARIF,
        JUNIT,
        GITHUB;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES} (default: text).")
    private Format format = Format.TEXT;

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            description = "The mildest finding that gives exit code 1: deny (default) or warn.")
    private Severity failOn = Severity.DENY;

    @Option(names = "--fail-on-empty", description = "Exit with code 2 if there is no MySQL object to judge.")
    private boolean failOnEmpty;

    public Severity failOn() {
        return failOn;
    }

    public boolean isText() {
        return format == Format.TEXT;
    }

    /** Prints the report. Errors, and the summary of a format for machines, go to standard error. */
    public void print(Report report, Console console) throws IOException {
        report.errors().forEach(error -> console.error(error.toString()));
        switch (format) {
            case TEXT -> new TextFormat(console).print(report);
            case JSON -> JsonFormat.print(report, console.out());
            case SARIF -> SarifFormat.print(report, console.out());
            case JUNIT -> JunitFormat.print(report, console.out());
            case GITHUB -> GithubFormat.print(report, console.out());
        }
        console.out().flush();
        if (!isText()) {
            console.err().println(report.summary());
        }
    }

    public int exitCode(Report report) {
        if (!report.errors().isEmpty() || (failOnEmpty && report.results().isEmpty())) {
            return ExitCode.COULD_NOT_RUN;
        }
        return report.results().stream().anyMatch(report::fails) ? ExitCode.FAILED : ExitCode.PASSED;
    }
}
