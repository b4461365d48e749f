package io.mysqlpreflight.webhook;

import static io.restassured.RestAssured.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.stamps.FingerprintKeys;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server on the state in {@code examples/}, called over TLS. */
class ServeIT {

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static Mount policy;
    private static Mount keys;
    private static WebhookProcess webhook;
    private static String logWhenReady;
    private static String metricsWhenReady;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        policy = new Mount(folder.resolve("policy"));
        policy.update(Map.of("policy.yaml", "mode: enforce"));
        keys = new Mount(folder.resolve("keys"));
        keys.update(Map.of("current", "a".repeat(32)));
        webhook = WebhookProcess.start(
                folder,
                Map.of(),
                "--state=examples/state",
                "--kube-version=1.33.0",
                "--policy=" + policy.file("policy.yaml"),
                "--fingerprint-key=" + keys.folder());
        logWhenReady = webhook.log();
        metricsWhenReady = webhook.metrics();
    }

    @AfterAll
    static void stop() {
        webhook.close();
    }

    @Test
    void theWarmUpLeavesNoTrace() {
        assertThat(logWhenReady.lines())
                .filteredOn(line -> !line.startsWith("Picked up"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("Stamping backups with fingerprint key"),
                        line -> assertThat(line).contains("Ready on"));
        assertThat(metricsWhenReady)
                .contains("mysql_preflight_review_duration_seconds_count{webhook=\"validate\"")
                .doesNotContainPattern("mysql_preflight_review_duration_seconds_count.* [1-9]")
                .doesNotContain("mysql_preflight_reviews_total", "mysql_preflight_findings_total", "http_server");
    }

    @Test
    void keepsHealthAndReviewsOnTheirOwnPorts() {
        get(webhook.management().resolve("/q/health/live")).then().statusCode(200);
        get(webhook.management().resolve("/q/health/ready")).then().statusCode(200);
        get(webhook.management().resolve("/validate")).then().statusCode(404);
        Calls.to(webhook).get("/q/metrics").then().statusCode(404);
        Calls.to(webhook).get("/validate").then().statusCode(405);
        Calls.to(webhook)
                .contentType("text/plain")
                .body("{}")
                .post("/validate")
                .then()
                .statusCode(415);
    }

    @Test
    void deniesWithTheFieldAndTheFix() {
        ObjectNode review = Reviews.create(Reviews.misspelt());

        Calls.to(webhook)
                .body(review.toString())
                .post("/validate?timeout=5s")
                .then()
                .statusCode(200)
                .contentType("application/json")
                .body("apiVersion", equalTo("admission.k8s.io/v1"))
                .body("response.uid", equalTo(review.at("/request/uid").asText()))
                .body("response.allowed", equalTo(false))
                .body("response.status.code", equalTo(422))
                .body("response.status.details.causes.field", hasItem("spec.podSpec.nodeSelecter"))
                .body("response.status.message", containsString("nodeSelector"))
                .body("response.auditAnnotations.denied", equalTo(Reviews.MISSPELT_RULE))
                .body("response.patch", nullValue());
    }

    @Test
    void addsDefaultsAsAJsonPatch() {
        JsonNode response = Calls.review(webhook, "/mutate", Reviews.create(Reviews.sound()));

        assertThat(response.get("patchType").asText()).isEqualTo("JSONPatch");
        assertThat(patchOf(response).findValuesAsText("op")).containsOnly("add");
        assertThat(patchOf(response).toString()).contains("podAntiAffinity");
    }

    @Test
    void logsAndCountsADecisionWithoutObeyingItsText() {
        String name = "x\"}\n{\"verdict\":\"forged\"}" + Character.toString(0x1b) + "[2J";
        ObjectNode review = Reviews.create(Reviews.misspelt());
        review.withObject("/request/object/metadata").put("name", name);
        double denied = webhook.metric("reviews_total", "verdict=denied", "kind=InnoDBCluster");
        double found = webhook.metric("findings_total", "rule=" + Reviews.MISSPELT_RULE, "severity=deny");
        long lines = webhook.log().lines().count();

        Calls.review(webhook, "/validate", review);

        assertThat(webhook.log().lines()).hasSize((int) lines + 1).allMatch(line -> line.matches("[ -~]*"));
        JsonNode logged = webhook.decisions().get(webhook.decisions().size() - 1);
        assertThat(logged.get("uid")).isEqualTo(review.at("/request/uid"));
        assertThat(logged.get("user").asText()).isEqualTo("alice");
        assertThat(logged.get("verdict").asText()).isEqualTo("denied");
        assertThat(logged.get("findings").findValuesAsText("rule")).contains(Reviews.MISSPELT_RULE);
        assertThat(webhook.metric("reviews_total", "verdict=denied", "kind=InnoDBCluster"))
                .isEqualTo(denied + 1);
        assertThat(webhook.metric("findings_total", "rule=" + Reviews.MISSPELT_RULE, "severity=deny"))
                .isEqualTo(found + 1);
    }

    @Test
    void aRequestCannotInventAMetricLabelOrPassForTheWarmUp() {
        ObjectNode review = Reviews.with(Reviews.create(Reviews.sound()), "{object.kind: Invented}");

        Calls.to(webhook)
                .header("X-Warm-Up", "guess")
                .body(review.toString())
                .post("/validate")
                .then()
                .body("response.allowed", equalTo(true));

        assertThat(webhook.metric("reviews_total", "kind=other")).isEqualTo(1);
        assertThat(webhook.metrics()).doesNotContain("Invented");
    }

    @Test
    void followsThePolicyAndKeepsTheLastGoodOne() throws IOException {
        policy.update(Map.of("policy.yaml", "{mode: warn, namespaces: {quiet: audit}}"));
        await().atMost(PATIENCE).until(() -> misspeltIn("db").get("allowed").asBoolean());
        assertThat(misspeltIn("db").get("warnings").toString()).contains("nodeSelecter");
        assertThat(misspeltIn("quiet").has("warnings")).isFalse();
        assertThat(misspeltIn("quiet").at("/auditAnnotations/would-deny").asText())
                .isEqualTo(Reviews.MISSPELT_RULE);

        policy.update(Map.of("policy.yaml", "{mode: enforce, rules: {schema.no-such-rule: warn}}"));
        await().atMost(PATIENCE).until(() -> webhook.log().contains("Keeping the last good policy"));
        assertThat(webhook.log()).contains("schema.no-such-rule: no rule has this id");
        assertThat(webhook.metric("reload_failing", "file=policy")).isEqualTo(1);
        assertThat(misspeltIn("db").get("allowed").asBoolean()).isTrue();

        policy.update(Map.of("policy.yaml", "mode: enforce"));
        await().atMost(PATIENCE).until(() -> !misspeltIn("db").get("allowed").asBoolean());
        assertThat(webhook.metric("reload_failing", "file=policy")).isZero();
    }

    @Test
    void stampsWithARotatedKey() throws IOException {
        ObjectNode backup = Reviews.create(
                Fixtures.documents(Path.of("examples/manifests/backup.yaml")).get(0));
        Supplier<String> stamp =
                () -> patchOf(Calls.review(webhook, "/mutate", backup)).toString();
        assertThat(stamp.get()).contains(signingKeyId());

        keys.update(Map.of("current", "b".repeat(32), "old", "a".repeat(32)));

        String rotated = signingKeyId();
        await().atMost(PATIENCE).until(() -> stamp.get().contains(rotated));
    }

    @Test
    void saysWhyItCannotStart() {
        int taken = webhook.url().getPort();

        assertThat(failureOf("--port=" + taken)).contains("cannot listen on 127.0.0.1:" + taken);
        assertThat(failureOf("--tls-cert=none.crt", "--tls-key=none.key")).contains("none.crt does not exist");
    }

    private static String failureOf(String... flags) {
        ProcessBuilder serve = new ProcessBuilder("bin/mysql-preflight", "serve", "--state=examples/state");
        serve.command().addAll(List.of(flags));
        Command run = Command.run(serve, "");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).doesNotContain("\tat ");
        return run.err();
    }

    private static String signingKeyId() throws IOException {
        return FingerprintKeys.load(keys.folder()).signingKeyId().orElseThrow();
    }

    private static JsonNode misspeltIn(String namespace) {
        ObjectNode cluster = Reviews.misspelt();
        cluster.withObjectProperty("metadata").put("namespace", namespace);
        return Calls.review(webhook, "/validate", Reviews.create(cluster));
    }

    private static JsonNode patchOf(JsonNode response) {
        return Json.constant(
                new String(Base64.getDecoder().decode(response.get("patch").asText()), StandardCharsets.UTF_8));
    }
}
