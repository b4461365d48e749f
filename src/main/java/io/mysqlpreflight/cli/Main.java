package io.mysqlpreflight.cli;

import io.mysqlpreflight.cli.audit.AuditCommand;
import io.mysqlpreflight.cli.catalogue.ExplainCommand;
import io.mysqlpreflight.cli.catalogue.RulesCommand;
import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.ExitCode;
import io.mysqlpreflight.cli.plan.PlanCommand;
import io.mysqlpreflight.cli.report.Product;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Only {@code serve} goes on to start Quarkus. */
@Command(
        name = Product.NAME,
        description = "Says before the apply what a MySQL operator would fail on.",
        footer = "%nExit codes: 0 admitted, 1 denied, 2 could not run.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.VersionLine.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        // picocli would load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(run(Console.system(), args));
    }

    public static int run(Console console, String... args) {
        try {
            int exitCode = commandLine(console, args.length == 0 ? "" : args[0]).execute(args);
            if (console.out().checkError()) {
                console.error("cannot write to standard output, so the report is incomplete");
                return ExitCode.COULD_NOT_RUN;
            }
            return exitCode;
        } catch (OutOfMemoryError e) {
            console.error("out of memory; allow more, as with MYSQL_PREFLIGHT_JAVA_OPTS=-Xmx2g");
            return ExitCode.COULD_NOT_RUN;
        } catch (LinkageError | StackOverflowError defect) {
            // Left to the JVM, this would exit with the code that means "denied".
            return failed(defect, console);
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private static Map<String, Supplier<Object>> commands(Console console) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("check", () -> new CheckCommand(console));
        commands.put("plan", () -> new PlanCommand(console));
        commands.put("audit", () -> new AuditCommand(console));
        commands.put("serve", ServeCommand::new);
        commands.put("rules", () -> new RulesCommand(console));
        commands.put("explain", () -> new ExplainCommand(console));
        commands.put("completion", CompletionCommand::new);
        return commands;
    }

    /** picocli reads a command's annotations as it is added, so only the one that is asked for is. */
    private static CommandLine commandLine(Console console, String wanted) {
        Map<String, Supplier<Object>> commands = commands(console);
        if (commands.containsKey(wanted) && !wanted.equals("completion")) {
            commands.keySet().retainAll(Set.of(wanted));
        }
        CommandLine root = new CommandLine(new Main());
        commands.forEach((name, command) -> root.addSubcommand(name, command.get()));
        return root.setOut(console.out())
                .setErr(console.err())
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(console.palette().enabled() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, args) -> misused(error, console))
                .setExecutionExceptionHandler((error, command, parsed) -> failed(error, console));
    }

    private static int misused(ParameterException error, Console console) {
        CommandLine command = error.getCommandLine();
        console.error(String.valueOf(error.getMessage()));
        if (command.getParent() == null) {
            command.usage(console.err(), Ansi.OFF);
        } else {
            UnmatchedArgumentException.printSuggestions(error, console.err());
            console.err().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
        }
        return ExitCode.COULD_NOT_RUN;
    }

    /** An IOException carries a message for the user. Any other message could quote a Secret. */
    private static int failed(Throwable error, Console console) {
        String place = Stream.of(error.getStackTrace())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        console.error(
                error instanceof IOException
                        ? String.valueOf(error.getMessage())
                        : "internal error: " + error.getClass().getName() + place);
        return ExitCode.COULD_NOT_RUN;
    }

    static final class VersionLine implements CommandLine.IVersionProvider {

        @Override
        public String[] getVersion() {
            return new String[] {Product.NAME + " " + Product.version()};
        }
    }
}
