package io.mysqlpreflight.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.awaitility.Awaitility.await;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.testing.webhook.Certificates;
import io.mysqlpreflight.testing.webhook.Certificates.Pair;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsIT {

    private static final String REVIEW = Reviews.create(Reviews.sound()).toString();
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static Certificates certificates;
    private static Pair authority;
    private static Pair apiServer;
    private static Pair underAnotherAuthority;
    private static Pair ecdsa;
    private static Pair rsa;
    private static Mount mount;
    private static Mount clientCa;
    private static WebhookProcess webhook;

    @BeforeAll
    static void start(@TempDir Path folder, @TempDir Path elsewhere) throws IOException {
        certificates = new Certificates(folder);
        authority = certificates.authority("ca");
        apiServer = certificates.signedBy("ca", "kube-apiserver");
        underAnotherAuthority = new Certificates(elsewhere).generate("kube-apiserver", "-keyalg", "EC");
        ecdsa = certificates.signedBy("ca", "ecdsa");
        rsa = certificates.generate("rsa", "-keyalg", "RSA", "-keysize", "2048", "-validity", "7", "-signer", "ca");
        clientCa = new Mount(folder.resolve("client-ca"));
        trust(authority);
        mount = new Mount(folder.resolve("tls"));
        mount(ecdsa, ecdsa);
        webhook = new WebhookProcess(
                folder,
                mount.file("tls.crt"),
                mount.file("tls.key"),
                Map.of(),
                "--state=examples/state",
                "--client-ca=" + clientCa.file("ca.crt"),
                "--client-name=kube-apiserver");
    }

    @AfterAll
    static void stop() {
        webhook.close();
    }

    @Test
    void rotatesUnderLoadWithoutFailingANewOrAnOpenConnection() throws Exception {
        try (Wire open = new Wire(Certificates.client(authority, apiServer), webhook.url());
                Load load = new Load(() -> callAs(apiServer))) {
            for (Pair next : List.of(rsa, ecdsa, rsa, ecdsa)) {
                assertThat(open.validate(REVIEW).status()).isEqualTo(200);
                int before = load.successes();
                mount(next, next);
                await().atMost(PATIENCE).until(() -> callAs(apiServer).equals(next.certificate()));

                await().atMost(PATIENCE).until(() -> load.successes() > before);
                assertThat(webhook.metric("certificate_expiry_timestamp_seconds"))
                        .isEqualTo((double)
                                next.certificate().getNotAfter().toInstant().getEpochSecond());
            }
            assertThat(load.stop()).isEmpty();
        }
    }

    @Test
    void ignoresAndReportsAMismatchedOrBrokenPair() throws Exception {
        mount(ecdsa, apiServer);
        await().atMost(PATIENCE).until(() -> webhook.log().contains("tls.key is not the key of"));
        assertThat(callAs(apiServer)).isEqualTo(ecdsa.certificate());

        mount.update(Map.of("tls.crt", "-----BEGIN CERTIFICATE-----\nMIIB", "tls.key", ""));
        await().atMost(PATIENCE).until(() -> webhook.log().contains("other than whole PEM certificates"));
        assertThat(callAs(apiServer)).isEqualTo(ecdsa.certificate());
        assertThat(webhook.metric("reload_failing", "file=certificate")).isEqualTo(1);

        mount(ecdsa, ecdsa);
        await().atMost(PATIENCE).until(() -> webhook.metric("reload_failing", "file=certificate") == 0);
    }

    @Test
    void refusesEveryOtherCaller() {
        Pair otherName = certificates.signedBy("ca", "intruder");

        assertThatIOException().isThrownBy(TlsIT::callAs);
        assertThatIOException().isThrownBy(() -> callAs(otherName));
        assertThatIOException().isThrownBy(() -> callAs(underAnotherAuthority));
    }

    @Test
    void followsTheClientCaAndKeepsTheLastGoodOne() throws Exception {
        trust(underAnotherAuthority);
        awaitAdmitted(underAnotherAuthority);
        assertThatIOException().isThrownBy(() -> callAs(apiServer));

        clientCa.update(Map.of("ca.crt", ""));
        await().atMost(PATIENCE).until(() -> webhook.log().contains("Keeping the last good client-ca"));
        assertThat(webhook.metric("reload_failing", "file=client-ca")).isEqualTo(1);
        assertThatNoException().isThrownBy(() -> callAs(underAnotherAuthority));
        assertThatIOException().isThrownBy(TlsIT::callAs);

        trust(authority);
        awaitAdmitted(apiServer);
    }

    @Test
    void stillWarmsUpWhenCallersNeedACertificate() {
        assertThat(webhook.log()).doesNotContain("warm-up failed");
    }

    private static void trust(Pair issuer) throws IOException {
        clientCa.update(Map.of("ca.crt", Files.readString(issuer.certificateFile())));
    }

    private static void awaitAdmitted(Pair caller) {
        await().atMost(PATIENCE).ignoreExceptionsInstanceOf(IOException.class).untilAsserted(() -> callAs(caller));
    }

    private static void mount(Pair certificate, Pair key) throws IOException {
        mount.update(Map.of(
                "tls.crt",
                Files.readString(certificate.certificateFile()),
                "tls.key",
                Files.readString(key.keyFile())));
    }

    /** Makes a review on a new connection with a full handshake, and returns the server's certificate. */
    @CanIgnoreReturnValue
    private static X509Certificate callAs(Pair... shown) throws IOException, GeneralSecurityException {
        try (Wire wire = new Wire(Certificates.client(authority, shown), webhook.url())) {
            assertThat(wire.validate(REVIEW).status()).isEqualTo(200);
            return wire.serverCertificate();
        }
    }
}
