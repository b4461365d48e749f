package io.mysqlpreflight.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.Pem;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import io.mysqlpreflight.webhook.intake.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher gives the server a 128 MiB heap and ends it if that runs out. */
class HostileRequestIT {

    private static final int ETCD_LIMIT = 3 << 19;
    private static final String CANARY = "canary-7f3a9c";
    private static final String REVIEW = Reviews.create(Reviews.sound()).toString();

    private static WebhookProcess webhook;
    private static SSLContext tls;

    @BeforeAll
    static void start(@TempDir Path folder) {
        webhook = WebhookProcess.start(folder, Map.of(), "--state=examples/state");
        tls = Pem.trusting(webhook.certificate());
    }

    @AfterAll
    static void stop() {
        webhook.close();
    }

    @AfterEach
    void stillAnswers() throws IOException {
        assertThat(send(utf8(REVIEW)).status()).isEqualTo(200);
        assertThat(webhook.log()).doesNotContain("ERROR", CANARY);
    }

    static Stream<Arguments> bodies() {
        return Stream.of(
                argumentSet("empty", utf8(""), 400, "the body is empty"),
                argumentSet("truncated", utf8(REVIEW.substring(0, 99)), 400, "cut short or malformed near byte 99"),
                argumentSet("not JSON", utf8("{\"password\": " + CANARY + "}"), 400, "malformed"),
                argumentSet(
                        "Latin-1", "[\"caf\u00e9\"]".getBytes(StandardCharsets.ISO_8859_1), 400, "not UTF-8 at byte 5"),
                argumentSet("UTF-16", REVIEW.getBytes(StandardCharsets.UTF_16LE), 400, "malformed"),
                argumentSet("two values", utf8(REVIEW + REVIEW), 400, "more than one JSON value"),
                argumentSet("a repeated key", utf8("{\"a\": 1, \"a\": 2}"), 400, "repeats a key"),
                argumentSet("deeply nested", utf8("[".repeat(100_000)), 400, "deeper than 200"),
                argumentSet("an endless number", utf8("[" + "9".repeat(100_000) + "]"), 400, "overlong"),
                argumentSet("too many values", utf8("[" + "{},".repeat(2_000_000) + "{}]"), 413, "800000 tokens"),
                argumentSet("too many bytes", new byte[Limits.BODY_BYTES + 1], 413, "larger than 7 MiB"),
                argumentSet("null", utf8("null"), 400, "must be an AdmissionReview"),
                argumentSet("no request", utf8(REVIEW.replace("request", "response")), 400, "request is missing"));
    }

    @ParameterizedTest(name = "{argumentSetName}")
    @MethodSource("bodies")
    void refusesABadBodyWithAReason(byte[] body, int status, String reason) {
        Wire.Answer answer = inTime(() -> send(body));

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.body()).contains(reason).doesNotContain(CANARY);
    }

    @Test
    void readsAChunkedBodyOnlyUpToTheLimit() throws IOException {
        assertThat(sendChunks(REVIEW.substring(0, 50), REVIEW.substring(50)).status())
                .isEqualTo(200);
        assertThat(inTime(() -> sendChunks(REVIEW, " ".repeat(Limits.BODY_BYTES)))
                        .status())
                .isEqualTo(413);
    }

    @Test
    void answersOthersWhileMoreBodiesStallThanThereAreWorkers() throws IOException {
        double timedOut = webhook.metric("refused_requests_total", "code=408");
        List<Wire> stalled = new ArrayList<>();

        for (int i = 0; i < 70; i++) {
            stalled.add(new Wire(tls, webhook.url()));
            stalled.get(i).begin("Content-Length: 1000");
            stalled.get(i).send("{");
        }
        stillAnswers();

        for (Wire wire : stalled) {
            try (wire) {
                assertThat(wire.answer())
                        .returns(408, Wire.Answer::status)
                        .extracting(Wire.Answer::body)
                        .asString()
                        .contains("within 2 s");
                assertThatExceptionOfType(EOFException.class).isThrownBy(wire::answer);
            }
        }
        assertThat(webhook.metric("refused_requests_total", "code=408")).isEqualTo(timedOut + stalled.size());
    }

    @Test
    void judgesTheLargestObjectThatEtcdStoresWithItsOldVersion() {
        ObjectNode before = (ObjectNode) Reviews.sound();
        ObjectNode fields =
                before.withArray("/metadata/managedFields").addObject().putObject("fieldsV1");
        for (int i = 0; i < ETCD_LIMIT / "\"f:name\":{},".length(); i++) {
            fields.putObject("f:" + Integer.toString(Integer.parseInt("a000", 36) + i, 36));
        }
        ObjectNode after = before.deepCopy().set("spec", Reviews.misspelt().get("spec"));

        byte[] review = utf8(Reviews.update(before, after).toString());

        assertThat(inTime(() -> send("/mutate", review)).body()).contains("\"allowed\":true");
        assertThat(inTime(() -> send(review)).body()).contains("\"allowed\":false", "nodeSelecter");
    }

    @Test
    void survivesTheLargestObjectFullOfFaults() {
        ObjectNode cluster = Fixtures.named("pxc/cluster");
        ArrayNode schedules = cluster.withArray("/spec/backup/schedule");
        for (int i = 0; i < ETCD_LIMIT / "{\"name\":\"S99999\"},".length(); i++) {
            schedules.addObject().put("name", "S" + i);
        }

        byte[] review = utf8(Reviews.create(cluster).toString());

        assertThat(inTime(() -> send(review)).body()).contains("\"allowed\":true", "not checked");
    }

    @Test
    void survivesManyCostlyBodiesAtOnce() throws Exception {
        byte[] costly = utf8("[" + "\"a\",".repeat(Limits.TOKENS - 10) + "0]");
        Callable<Integer> call = () -> send(costly).status();
        ExecutorService senders = Executors.newCachedThreadPool();
        try {
            for (Future<Integer> status : senders.invokeAll(Collections.nCopies(12, call))) {
                assertThat(status.get()).isIn(400, 408, 429);
            }
        } finally {
            senders.shutdown();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2147483647",
                "-2147483649",
                "1e999999999",
                "\"1e999999999\"",
                "\"\"",
                "[[]]",
                "{}",
                "true",
                "null"
            })
    void givesAVerdictOnAbsurdValues(String value) throws IOException {
        Map<String, String> edits = Map.of(
                "pxc/cluster",
                        "{spec.pxc.size: X, spec.haproxy.size: X, spec.pxc.resources.requests.memory: X, spec.backup.storages: X}",
                "ps/cluster",
                        "{spec.mysql.size: X, spec.mysql.resources.limits.memory: X, spec.mysql.configuration: X}",
                "innodb/cluster", "{spec.instances: X, spec.router.instances: X, spec.podSpec.containers: X}");
        for (Map.Entry<String, String> edit : edits.entrySet()) {
            JsonNode object = Fixtures.manifest(edit.getKey(), edit.getValue()).json();

            Wire.Answer answer = send(utf8(Reviews.create(object).toString().replace("\"X\"", value)));

            assertThat(answer.body()).contains("\"allowed\":").doesNotContain("internal error");
        }
    }

    /** A busy machine may not send megabytes in the time that a body gets, and such a try shows nothing. */
    private static Wire.Answer inTime(Callable<Wire.Answer> call) {
        return await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .until(call, answer -> answer.status() != 408);
    }

    private static Wire.Answer send(byte[] body) throws IOException {
        return send("/validate", body);
    }

    private static Wire.Answer send(String path, byte[] body) throws IOException {
        try (Wire wire = new Wire(tls, webhook.url())) {
            return wire.post(path, body);
        }
    }

    private static Wire.Answer sendChunks(String... chunks) throws IOException {
        try (Wire wire = new Wire(tls, webhook.url())) {
            wire.begin("Transfer-Encoding: chunked");
            for (String chunk : chunks) {
                wire.send(Integer.toHexString(chunk.length()) + "\r\n" + chunk + "\r\n");
            }
            wire.send("0\r\n\r\n");
            return wire.answer();
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
