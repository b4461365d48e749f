package io.mysqlpreflight.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.mysqlpreflight.testing.controlplane.Pem;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShutdownIT {

    private static final String REVIEW = Reviews.create(Reviews.sound()).toString();
    private static final Duration PAST_THE_DELAY = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Test
    void losesNoRequestToSigterm(@TempDir Path folder) throws Exception {
        try (WebhookProcess webhook = WebhookProcess.start(
                folder, Map.of(), "--state=examples/state", "--deadline=60s", "--shutdown-delay=1s")) {
            SSLContext tls = Pem.trusting(webhook.certificate());
            AtomicInteger movedOn = new AtomicInteger();
            Wire pending;

            try (Load load = new Load(() -> {
                callUntilToldToClose(new Wire(tls, webhook.url()));
                movedOn.incrementAndGet();
            })) {
                await().atMost(PATIENCE).until(() -> webhook.metric("reviews_total") > 50);
                pending = begin(webhook, tls);
                webhook.process().destroy();
                Instant signalled = Instant.now();
                // A request is always half sent, so the server has to stay for as long as this machine needs.
                while (movedOn.get() < 10 || Instant.now().isBefore(signalled.plus(PAST_THE_DELAY))) {
                    assertThat(Instant.now()).as("callers are told to close").isBefore(signalled.plus(PATIENCE));
                    Wire next = begin(webhook, tls);
                    finish(pending);
                    pending = next;
                }
                assertThat(load.stop()).isEmpty();
            }
            finish(pending);

            assertThat(webhook.process().waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
            assertThat(webhook.log()).doesNotContain("ERROR");
        }
    }

    private static void callUntilToldToClose(Wire connection) throws IOException {
        try (connection) {
            Wire.Answer answer;
            do {
                answer = connection.validate(REVIEW);
                assertThat(answer.status()).isEqualTo(200);
            } while (!answer.headers().contains("connection: close"));
        }
    }

    private static Wire begin(WebhookProcess webhook, SSLContext tls) throws IOException {
        Wire wire = new Wire(tls, webhook.url());
        wire.begin("Expect: 100-continue\r\nContent-Length: " + REVIEW.length());
        assertThat(wire.answer().status()).isEqualTo(100);
        return wire;
    }

    private static void finish(Wire wire) throws IOException {
        try (wire) {
            wire.send(REVIEW);
            assertThat(wire.answer().status()).isEqualTo(200);
        }
    }
}
