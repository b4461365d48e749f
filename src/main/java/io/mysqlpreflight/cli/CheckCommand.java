package io.mysqlpreflight.cli;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.options.Input;
import io.mysqlpreflight.cli.options.InputOptions;
import io.mysqlpreflight.cli.options.Inputs;
import io.mysqlpreflight.cli.options.Session;
import io.mysqlpreflight.cli.report.PatchDiff;
import io.mysqlpreflight.cli.report.Report;
import io.mysqlpreflight.cli.report.ReportOptions;
import io.mysqlpreflight.cli.report.Result;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Patch;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Defaults, then validates, the MySQL objects in manifests, as the webhook would.")
final class CheckCommand implements Callable<Integer> {

    private final Console console;

    @Mixin
    private ReportOptions output = new ReportOptions();

    @Option(names = "--diff", description = "Show what the defaults would add.")
    private boolean diff;

    @Mixin
    private InputOptions input = new InputOptions();

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (diff && !output.isText()) {
            throw new IOException("--diff goes with text output; --output json always holds the patch");
        }
        try (Session session = input.open(console.in())) {
            Inputs inputs = session.inputs();
            List<Result> results = inputs.mysql().parallelStream()
                    .map(object -> check(object, session))
                    .toList();
            Report report =
                    new Report(results, inputs.errors(), inputs.passedOver(), output.failOn(), Optional.empty());
            output.print(report, console);
            return output.exitCode(report);
        }
    }

    private Result check(Input written, Session session) {
        Session.Trial trial = session.admit(written);
        Manifest object = trial.request().object();
        Patch patch = trial.admission().patch();
        Verdict verdict = trial.admission().verdict();
        return new Result(
                object.kind(),
                object.namespace(),
                object.name(),
                trial.request().operation(),
                verdict.findings(),
                verdict.unchecked(),
                patch.operations(),
                Optional.of(written.source()),
                diff ? PatchDiff.of(object, patch) : List.of(),
                Json.object());
    }
}
