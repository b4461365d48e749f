package io.mysqlpreflight.install;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Daemon;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release archive, unpacked outside the checkout and started as a user or the chart starts it. */
@WithControlPlane
class ReleaseArchiveIT {

    private static final String MOUNTS = "/etc/mysql-preflight";

    @TempDir
    static Path folder;

    private static Path release;
    private static Path launcher;

    @BeforeAll
    static void unpack() throws IOException {
        String version = Fixtures.documents(Path.of("helm/Chart.yaml"))
                .get(0)
                .path("appVersion")
                .asText();
        Path home = Files.createDirectory(folder.resolve("some folder"));
        Command.run("tar", "-xzf", "target/mysql-preflight-" + version + ".tar.gz", "-C", home.toString())
                .orFail();
        release = home.resolve("mysql-preflight-" + version);

        launcher = Files.createSymbolicLink(folder.resolve("link"), release.resolve("bin/mysql-preflight"));
    }

    private static ProcessBuilder launch(List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(launcher.toString()).directory(folder.toFile());
        builder.command().addAll(arguments);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        return builder;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LICENSE",
                "deploy/mysql-preflight.yaml",
                "certs/cert-manager.yaml",
                "examples/review.json",
                "examples/state/nodes.yaml"
            })
    void holdsWhatItsPagesReferTo(String file) {
        assertThat(release.resolve(file)).isNotEmptyFile();
    }

    @Test
    void checksAManifest() {
        Command check =
                Command.run(launch(List.of("check", "-")), Reviews.misspelt().toString());

        assertThat(check.exitCode()).as(check.err()).isOne();
        assertThat(check.out()).contains(Reviews.MISSPELT_RULE);
    }

    @Test
    void servesAsTheChartStartsProbesMonitorsAndStopsIt(ControlPlane plane) throws Exception {
        Chart chart =
                Chart.render("--set", "heapMiB=150,webhook.shutdownDelaySeconds=300,webhook.port=" + Daemon.freePort());
        JsonNode container = chart.only("Deployment").at("/spec/template/spec/containers/0");
        int managementPort = Daemon.freePort();
        Path mounts = mountsFor(chart);
        ProcessBuilder serve = launch(container
                .get("args")
                .valueStream()
                .map(argument -> argument.asText()
                        .replace(MOUNTS, mounts.toString())
                        .replace("0.0.0.0", "127.0.0.1")
                        .replace("port=9000", "port=" + managementPort))
                .toList());
        serve.environment()
                .put("KUBECONFIG", chart.installAccess(plane).kubeconfig().toString());
        container
                .get("env")
                .forEach(variable -> serve.environment()
                        .put(
                                variable.get("name").asText(),
                                variable.get("value").asText()));
        String management = "http://127.0.0.1:" + managementPort;
        String validate = "https://127.0.0.1:" + container.at("/ports/0/containerPort") + "/validate";

        try (Daemon server = new Daemon(serve, folder.resolve("serve.log"))) {
            for (String path : container.findValuesAsText("path")) {
                server.awaitReady(() -> given().get(management + path).statusCode() == 200);
            }
            assertThat(post(validate, Reviews.create(Reviews.misspelt()).toString())
                            .asString())
                    .contains(Reviews.MISSPELT_RULE);
            assertThat(post(validate, "no review").statusCode()).isEqualTo(400);

            assertThat(metricsIn(given().get(management + "/q/metrics").asString()))
                    .containsAll(queriedMetrics());
            assertThat(server.process().info().arguments().orElseThrow()).contains("-Xmx150m");
            assertThat(server.log()).doesNotContain("no permission");

            server.process().destroy();
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> given().get(management + "/q/health/ready").statusCode() == 503);
            assertThat(server.process().waitFor(1, TimeUnit.SECONDS))
                    .as("gone before the delay is over")
                    .isFalse();
            assertThat(post(validate, Reviews.create(Reviews.sound()).toString())
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    /** What the kubelet would mount, the Secrets as cert-manager writes them. */
    private static Path mountsFor(Chart chart) throws IOException {
        Path mounts = folder.resolve("mounts");
        Command.run(
                        release.resolve("certs/dev-certificate.sh").toString(),
                        mounts.resolve("tls").toString())
                .orFail();
        Files.createSymbolicLink(mounts.resolve("fingerprint-key"), mounts.resolve("tls"));
        Files.writeString(
                Files.createDirectories(mounts.resolve("policy")).resolve("policy.yaml"),
                chart.only("ConfigMap").at("/data/policy.yaml").asText());
        return mounts;
    }

    private static Response post(String url, String body) {
        return given().relaxedHTTPSValidation()
                .contentType("application/json")
                .body(body)
                .post(url);
    }

    private static Set<String> queriedMetrics() throws IOException {
        return metricsIn(Files.readString(release.resolve("helm/files/alerts.yaml"))
                + Files.readString(release.resolve("helm/files/dashboard.json")));
    }

    private static Set<String> metricsIn(String text) {
        return Pattern.compile("(mysql_preflight|jvm)_\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
