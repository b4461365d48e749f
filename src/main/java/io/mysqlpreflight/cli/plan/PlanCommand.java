package io.mysqlpreflight.cli.plan;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.ExitCode;
import io.mysqlpreflight.cli.options.Input;
import io.mysqlpreflight.cli.options.InputOptions;
import io.mysqlpreflight.cli.options.Session;
import io.mysqlpreflight.cli.report.JsonOutput;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Database;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Describes clusters; judging them is for {@code check}, so a cluster that does not fit still exits with 0. */
@Command(
        name = "plan",
        description =
                "Shows the pods, resources, storage and probes that a cluster will get, and their fit on the nodes.",
        footer = "%nExit codes: 0 whatever the fit, 2 could not run.")
public final class PlanCommand implements Callable<Integer> {

    private enum Format {
        TEXT,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Console console;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text or json (default: text).")
    private Format format = Format.TEXT;

    @Mixin
    private InputOptions input = new InputOptions();

    public PlanCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        try (Session session = input.open(console.in())) {
            ObjectNode document = Json.object();
            ArrayNode plans = document.putArray("plans");
            for (Input written : session.inputs().mysql()) {
                Session.Trial trial = session.admit(written);
                if (session.engine()
                                .read(trial.admission().patch().result(), trial.cluster())
                                .orElseThrow()
                        instanceof Database database) {
                    plans.add(Plan.of(database, trial.admission(), trial.cluster()));
                }
            }
            print(document);
            session.inputs().errors().forEach(error -> console.error(error.toString()));
            if (plans.isEmpty() && session.inputs().errors().isEmpty()) {
                console.error("the input holds no MySQL cluster");
            }
            return plans.isEmpty() || !session.inputs().errors().isEmpty() ? ExitCode.COULD_NOT_RUN : ExitCode.PASSED;
        }
    }

    private void print(ObjectNode document) throws IOException {
        if (format == Format.JSON) {
            JsonOutput.print(document, console.out());
        } else {
            Field.root(document).get("plans").items().forEach(plan -> new PlanText(plan, console).print());
        }
    }
}
