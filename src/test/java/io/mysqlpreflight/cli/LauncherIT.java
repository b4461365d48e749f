package io.mysqlpreflight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.Cli;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.webhook.Reviews;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher and what is built on it, as real processes around the packaged jar. */
class LauncherIT {

    private static final Path PROJECT = Path.of("").toAbsolutePath();
    private static final String DENIED = PROJECT + "/examples/manifests/cluster-misspelt.yaml";

    /** Shared, so that the class-data archive is made once. */
    @TempDir
    static Path cache;

    @TempDir
    Path folder;

    /** Runs a script in an empty folder, with the launcher on the PATH. */
    private Command bash(String script) {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", cache.toString());
        builder.environment().put("DENIED", DENIED);
        builder.environment().put("PROJECT", PROJECT.toString());
        builder.environment().merge("PATH", folder + ":" + PROJECT.resolve("bin"), (old, ours) -> ours + ":" + old);
        return Command.run(builder, "");
    }

    @Test
    void checkLoadsNoServerClassAndUsesTheArchive() throws IOException {
        Command run = bash(
                "MYSQL_PREFLIGHT_JAVA_OPTS=-Xlog:class+load:file=classes mysql-preflight check \"$DENIED\" -o json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(Json.constant(run.out()).findValuesAsText("rule")).contains(Reviews.MISSPELT_RULE);
        assertThat(run.out()).doesNotContain("internal error");
        assertThat(Files.readAllLines(folder.resolve("classes")))
                .anyMatch(line -> line.contains("cli.CheckCommand source: shared objects file"))
                .noneMatch(Pattern.compile(
                                " (io.quarkus|io.vertx|io.netty|jakarta|io.fabric8.kubernetes.client)\\.|databind.ObjectMapper")
                        .asPredicate());
    }

    @Test
    void aReportThatCannotBeWrittenIsNoVerdict() {
        assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no /dev/full");

        Command run = bash("mysql-preflight check \"$DENIED\" >/dev/full");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("cannot write to standard output");
    }

    @Test
    void worksThroughLinksWithoutACacheAndInTheCLocale() {
        Command run = bash("""
                mkdir 'a b' && ln -s "$PROJECT/bin/mysql-preflight" 'a b/one' && ln -s 'a b/one' two
                name=$(printf 'caf\\303\\251.yaml') && cp "$DENIED" "$name"
                LC_ALL=C XDG_CACHE_HOME=$name ./two check "$name"
                """);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .startsWith("InnoDBCluster ")
                .contains("at caf\u00e9.yaml:")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"unset HOME", "HOME=", "HOME=$PWD/file", "HOME=$PWD/locked"})
    void worksWithoutAUsableHome(String home) {
        Command run = bash(
                "touch file; mkdir -p locked/.cache; mkdir -m 500 locked/.cache/mysql-preflight; unset XDG_CACHE_HOME; "
                        + home + "; mysql-preflight --version");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out() + run.err()).matches("mysql-preflight \\d\\S+\n");
    }

    @Test
    void aFreshCloneBuildsOnceEvenWhenStartedTwice() throws IOException {
        // Stands in for Maven, which cannot be started from within its own build; it is slow, noisy and reads its
        // input.
        Path maven = Cli.write(folder.resolve("mvn"), """
                #!/bin/sh
                echo built >> ../builds; echo noise; cat > /dev/null; sleep 1
                ln -s "$PROJECT/target/quarkus-app" target/quarkus-app
                """);
        Files.setPosixFilePermissions(maven, PosixFilePermissions.fromString("rwx------"));
        bash("mkdir -p clone/bin && touch clone/pom.xml && cp \"$PROJECT/bin/mysql-preflight\" clone/bin")
                .orFail();
        String check = "cat \"$DENIED\" | XDG_CACHE_HOME=mvn clone/bin/mysql-preflight check - -o json";

        CompletableFuture<Command> first = CompletableFuture.supplyAsync(() -> bash(check));
        Command second = bash(check);

        assertThat(folder.resolve("builds")).hasContent("built");
        assertThat(List.of(first.join(), second))
                .allSatisfy(run ->
                        assertThat(Json.constant(run.out()).get("results")).hasSize(1));
    }

    @Test
    void saysWhenThereIsNoJava() {
        Command run = bash("JAVA_HOME=$PWD mysql-preflight --version");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("Java 17 or newer is needed");
    }

    @Test
    void completesCommandsFlagsAndRuleIds() {
        Command run = bash("""
                source <(mysql-preflight completion)
                offer() {
                  COMP_WORDS=(mysql-preflight "$@") COMP_CWORD=$# COMP_LINE="mysql-preflight $*"
                  _complete_mysql-preflight 2> /dev/null
                  echo "${COMPREPLY[*]}"
                }
                offer au; offer check --fail-on-e; offer check --output sa; offer explain restore.passwords-d
                """);

        assertThat(run.out().lines().map(String::strip))
                .containsExactly("audit", "--fail-on-empty", "sarif", "restore.passwords-differ");
    }

    @Test
    void thePreCommitHookFailsOnADenial() {
        JsonNode hook = Fixtures.yaml(
                        bash("cat \"$PROJECT/.pre-commit-hooks.yaml\"").out())
                .get(0);

        Command run = bash("\"$PROJECT\"/" + hook.get("entry").asText() + " \"$DENIED\"");

        assertThat(hook.get("types_or"))
                .as("holds under a user's own files pattern")
                .isEqualTo(Fixtures.yaml("[yaml, json]"));
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains(Reviews.MISSPELT_RULE);
    }

    @Test
    void theActionAnnotatesADenial() {
        JsonNode action = Fixtures.documents(PROJECT.resolve("action.yml")).get(0);

        Command run = bash("cp \"$DENIED\" db.yaml; GITHUB_ACTION_PATH=$PROJECT PATHS=. ARGS='--fail-on warn'\n"
                + action.findValue("run").asText());

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).startsWith("::error file=db.yaml,line=");
    }
}
