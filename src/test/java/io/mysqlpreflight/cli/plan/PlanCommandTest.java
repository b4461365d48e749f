package io.mysqlpreflight.cli.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cli.Main;
import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.Palette;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanCommandTest {

    private static final String LOG_COLLECTOR = """
            {spec.pxc.resources.requests.cpu: 1500m,
             spec.logcollector: {enabled: true, image: "fluentbit:4", resources: {requests: {cpu: 500m, memory: 256Mi}}}}
            """;

    @TempDir
    private Path folder;

    private record Run(int exitCode, String out, String err) {

        JsonNode plan() {
            return Json.constant(out).at("/plans/0");
        }
    }

    private static Run plan(Object input, String... options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String text = input instanceof Manifest manifest ? manifest.json().toString() : input.toString();
        Console console =
                Console.of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), out, err, Palette.PLAIN);
        int exitCode = Main.run(
                console,
                Stream.concat(Stream.of("plan", "-"), Stream.of(options)).toArray(String[]::new));
        return new Run(exitCode, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    private String state(String entries) throws IOException {
        String documents = States.objects(Fixtures.yaml(entries)).stream()
                .map(object -> object.json().toString())
                .collect(Collectors.joining("\n---\n", "---\n", "\n"));
        return "--state=" + Files.writeString(folder.resolve("state.yaml"), documents);
    }

    private static List<String> rows(Run run) {
        return run.out()
                .lines()
                .map(line -> line.strip().replaceAll(" {2,}", " | "))
                .toList();
    }

    @Test
    void showsEveryContainerWithItsOriginAndTheTotals() {
        Run run = plan(Fixtures.manifest("pxc/cluster", LOG_COLLECTOR));

        assertThat(run.exitCode()).isZero();
        assertThat(rows(run))
                .contains(
                        "3 x pxc | pxc-init (init) | 50m | 50m | 50M | 50M | operator default",
                        "logs | 500m | - | 256Mi | - | spec.logcollector.resources",
                        "logrotate | 500m | - | 256Mi | - | spec.logcollector.resources",
                        "= each pod | 2500m | - | 4608Mi | -",
                        "Total without Jobs: 6 pods, cpu 8100m, memory 15Gi, storage 150Gi",
                        "spec.haproxy.readinessProbes.timeoutSeconds: 5",
                        "pxc/pxc | liveness | 10 s | 5 s | restarted after 5 min 20 s of failure from the start; later, after 20 s of failure",
                        "Fit: not checked: the state holds no Node");
    }

    @Test
    void showsWhatStandsInTheWayOnEachNode() throws IOException {
        String state = state(
                "[{nodes: 2}, {nodes: 1, set: {spec.unschedulable: true}}, {nodes: 1, set: {status.allocatable.cpu: 2}}]");

        Run run = plan(Fixtures.manifest("pxc/cluster", LOG_COLLECTOR), state);

        assertThat(run.exitCode()).isZero();
        assertThat(rows(run))
                .contains(
                        "Fit: the pods cannot all be placed",
                        "node-0 | 4000m | 16Gi | has room | has room",
                        "node-2 | 4000m | 16Gi | cordoned | cordoned",
                        "node-3 | 2000m | 16Gi | short of cpu | has room");
        assertThat(run.out()).contains("[capacity.pods-fit-together]");
    }

    @Test
    void givesAmountsSourcesAndAnArrangementAsJson() throws IOException {
        String state = state(
                "[{nodes: 3}, {fixture: limit-range, set: {spec.limits: [{type: Container, defaultRequest: {cpu: 100m}}]}}]");

        JsonNode plan = plan(Fixtures.manifest("innodb/cluster", "{}"), state, "--output=json")
                .plan();

        assertThat(plan.at("/workloads/0/containers/0/requests/cpu"))
                .isEqualTo(
                        Fixtures.yaml("{quantity: 100m, amount: 100, source: limit-range, from: LimitRange bounds}"));
        assertThat(plan.at("/total/requests/cpu").asLong()).isEqualTo(3 * 200 + 2 * 100);
        assertThat(plan.at("/total/storage").asLong()).isEqualTo(150L << 30);
        assertThat(plan.at("/fit/verdict").asText()).isEqualTo("fits");
        assertThat(plan.at("/fit/nodes")
                        .valueStream()
                        .mapToInt(node -> node.at("/components/mysql/pods").asInt())
                        .sum())
                .isEqualTo(3);
    }

    @Test
    void keepsUsersTextOffTheTerminal() {
        Run run = plan(Fixtures.manifest("ps/cluster", "{spec.mysql.sidecars: [{name: \"a\\e[2Jb\", image: x}]}"));

        assertThat(run.out()).contains("[2Jb").doesNotContain("\033");
    }

    @Test
    void failsOnInputWithoutACluster() {
        Run run = plan(Fixtures.named("node"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("no MySQL cluster");
    }

    @Test
    void blamesAnInputThatCannotBeReadOnce() {
        Run run = plan("kind: [");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).startsWith("error: ").doesNotContain("no MySQL cluster");
    }

    @Test
    void tellsAClaimThatAsksForNoClassFromOneThatTakesTheDefault() {
        String noClass = "{spec.datadirVolumeClaimTemplate.storageClassName: ''}";

        assertThat(plan(Fixtures.manifest("innodb/cluster", noClass)).out()).contains("(none)");
        assertThat(plan(Fixtures.manifest("innodb/cluster", "{}")).out()).contains("(default)");
    }
}
