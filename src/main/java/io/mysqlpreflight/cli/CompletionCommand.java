package io.mysqlpreflight.cli;

import io.mysqlpreflight.cli.console.ExitCode;
import io.mysqlpreflight.cli.report.Product;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints a completion script for bash and zsh: source <(mysql-preflight completion)")
final class CompletionCommand implements Callable<Integer> {

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh; one script serves both.")
    private String shell = "bash";

    @Override
    public Integer call() throws IOException {
        if (!List.of("bash", "zsh").contains(shell)) {
            throw new IOException("there is completion for bash and zsh, not for " + shell);
        }
        CommandLine root = spec.root().commandLine();
        root.getOut().print(AutoComplete.bash(Product.NAME, root));
        return ExitCode.PASSED;
    }
}
