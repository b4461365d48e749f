package io.mysqlpreflight.cli.catalogue;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.ExitCode;
import io.mysqlpreflight.cli.report.RuleBook;
import io.mysqlpreflight.engine.SkipAnnotation;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.rules.RuleInfo;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Says what a rule prevents, where it applies and how to fix it.")
public final class ExplainCommand implements Callable<Integer> {

    private static final int WIDTH = 98;
    private static final String INDENT = "  ";

    private final Console console;

    @Parameters(
            paramLabel = "ID",
            completionCandidates = RuleIds.class,
            description = "A rule id, such as restore.passwords-differ.")
    private String id = "";

    public ExplainCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        RuleInfo rule = RuleBook.rule(id).orElseThrow(this::unknownRule);
        console.out()
                .println(console.palette().bold(rule.id()) + " ("
                        + console.palette().of(rule.severity(), rule.severity().toString()) + ")");
        paragraph(rule.summary());
        section("What goes wrong", rule.consequence());
        section("Applies to", Scope.describe(rule));
        section("Fix", rule.remedy());
        rule.link().ifPresent(link -> section("Upstream", link));
        if (rule.severity() == Severity.DENY) {
            section("To apply it anyway, annotate the object", SkipAnnotation.RULES + ": " + rule.id());
            paragraph(SkipAnnotation.REASON + ": <why>");
        }
        return ExitCode.PASSED;
    }

    private IOException unknownRule() {
        String hint = Spelling.hint(id, RuleIds.all());
        return new IOException(
                "no rule has the id " + id + (hint.isEmpty() ? "; mysql-preflight rules lists them" : hint));
    }

    private void section(String heading, String text) {
        console.out().println();
        console.out().println(console.palette().bold(heading));
        paragraph(text);
    }

    private void paragraph(String text) {
        console.out().println(INDENT + WordUtils.wrap(text, WIDTH, System.lineSeparator() + INDENT, false));
    }

    /** What a shell offers to complete. */
    static final class RuleIds implements Iterable<String> {

        static List<String> all() {
            return RuleBook.rules().stream().map(RuleInfo::id).toList();
        }

        @Override
        public Iterator<String> iterator() {
            return all().iterator();
        }
    }
}
