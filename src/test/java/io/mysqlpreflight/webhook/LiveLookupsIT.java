package io.mysqlpreflight.webhook;

import static io.restassured.RestAssured.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Crds;
import io.mysqlpreflight.testing.controlplane.Documents;
import io.mysqlpreflight.testing.controlplane.FaultyProxy;
import io.mysqlpreflight.testing.controlplane.Reply;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import io.mysqlpreflight.testing.webhook.InstalledWebhook;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the server reads from a real API server, seen and disturbed through a proxy. */
@WithControlPlane
class LiveLookupsIT {

    private static final String CANARY = "canary-5e1d8b";
    private static final Duration DEFAULT_DEADLINE = Duration.ofSeconds(3);
    private static final Duration CHART_TIMEOUT = Duration.ofSeconds(5);

    private static ApiClient admin;
    private static FaultyProxy proxy;
    private static WebhookProcess webhook;
    private static List<String> requestsWhenReady;
    private static ObjectNode restore;

    @BeforeAll
    static void install(ControlPlane plane, @TempDir Path folder) throws IOException {
        admin = plane.admin();
        Crds.install(plane);
        admin.createNamespace("db");
        for (String name : List.of("namespace", "operators", "shop", "staging")) {
            admin.apply(example("state/" + name));
        }
        restore = Documents.one(example("manifests/restore").replace("nightly", "before-upgrade"));
        proxy = new FaultyProxy(plane);
        Chart chart = InstalledWebhook.patientChart();
        Path kubeconfig = chart.installAccess(plane).kubeconfig(proxy.url());
        Path key = Files.writeString(folder.resolve("key"), "k".repeat(32));
        webhook = WebhookProcess.start(folder, Map.of("KUBECONFIG", kubeconfig.toString()), "--fingerprint-key=" + key);
        requestsWhenReady = proxy.requests();
        InstalledWebhook.register(chart, plane, webhook);
        takeStampedBackup();
    }

    private static void takeStampedBackup() throws IOException {
        JsonNode backup =
                admin.create(Documents.one(example("manifests/backup"))).orFail();
        JsonNode succeeded = admin.get(admin.pathOf(backup).replace("before-upgrade", "nightly"))
                .orFail()
                .get("status");
        admin.patch(admin.pathOf(backup) + "/status", "{status: " + succeeded + "}")
                .orFail();
    }

    @AfterAll
    static void stop() throws IOException {
        webhook.close();
        proxy.close();
    }

    @BeforeEach
    void givesStagingItsOwnPasswords() throws IOException {
        admin.apply(example("state/staging").replace("example-staging", CANARY));
    }

    @AfterEach
    void heal() {
        proxy.heal();
    }

    @Test
    void theWarmUpOnlyReads() {
        assertThat(requestsWhenReady)
                .anyMatch(line -> line.contains("warm-up"))
                .allMatch(line -> line.startsWith("GET "));
    }

    @Test
    void seesASecretAppliedJustBeforeTheRestore() throws IOException {
        assertThat(admin.dryRun(restore).message()).contains("[restore.passwords-differ]");
        ObjectNode secret = Documents.all(example("state/staging").replace("example-staging", "example-shop"))
                .get(1);

        Command apply = admin.kubectlWithInput(secret + "\n" + restore, "apply", "-f", "-");

        assertThat(apply.orFail().out()).contains("refresh-staging created");
        admin.delete(admin.pathOf(restore)).orFail();
    }

    @Test
    void answersWithinTheTimeoutWhileTheApiServerHangs() {
        proxy.delay(Duration.ofMinutes(1));

        Reply reply = admin.dryRun(restore);

        assertThat(reply.ok()).as(reply.message()).isTrue();
        assertThat(reply.warnings()).anyMatch(warning -> warning.startsWith("not checked: "));
        assertThat(webhook.metric("unchecked_total", "cause=lookup")).isPositive();
        await().untilAsserted(() -> assertThat(webhook.decisions())
                .extracting(decision -> Duration.of(decision.get("micros").asLong(), ChronoUnit.MICROS))
                .anyMatch(time -> time.compareTo(DEFAULT_DEADLINE.minusSeconds(1)) > 0)
                .allMatch(time -> time.compareTo(CHART_TIMEOUT) < 0));
    }

    @Test
    void admitsWhileTheApiServerIsDownAndJudgesOnceItIsBack() {
        proxy.hangUp();
        Reply down = admin.dryRun(restore);
        proxy.heal();
        Reply back = admin.dryRun(restore);

        assertThat(down.ok()).as(down.message()).isTrue();
        assertThat(down.warnings()).anyMatch(warning -> warning.startsWith("not checked: "));
        assertThat(back.message()).contains("[restore.passwords-differ]");
    }

    @ParameterizedTest
    @CsvSource({"403, no permission", "429, throttling", "503, answered 503"})
    void admitsSaysWhyAndStaysReadyWhileTheApiServerRefuses(int status, String reason) {
        proxy.answer(status);

        Reply reply = admin.dryRun(restore);

        assertThat(reply.ok()).as(reply.message()).isTrue();
        assertThat(reply.warnings())
                .anyMatch(warning -> warning.startsWith("not checked: ") && warning.contains(reason));
        get(webhook.management().resolve("/q/health/ready")).then().statusCode(200);
    }

    @Test
    void aPasswordShowsNowhere() throws Exception {
        Reply denied = admin.create(restore);
        Reply stamped = admin.create(Documents.one(
                example("manifests/backup").replace("shop", "staging").replace("before-", "after-")));
        assertThat(denied.message()).contains("[restore.passwords-differ]");
        assertThat(stamped.orFail().at("/metadata/annotations").toString()).contains("mysql-preflight.io/stamp");
        String events = await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> admin.get("/api/v1/events").body().toString(),
                        all -> all.contains("restore.passwords-differ"));

        byte[] password = (CANARY + "-root").getBytes(StandardCharsets.UTF_8);
        assertThat(String.join("\n", denied.toString(), stamped.toString(), events, webhook.log(), webhook.metrics()))
                .doesNotContain(
                        CANARY,
                        Base64.getEncoder().encodeToString(password),
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(password), 0, 6));
        assertThat(webhook.metrics())
                .contains("mysql_preflight_cache_age_seconds{cache=\"nodes\"", "mysql_preflight_events_total");
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("examples", name + ".yaml"));
    }
}
