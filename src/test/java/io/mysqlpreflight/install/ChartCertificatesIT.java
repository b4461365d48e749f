package io.mysqlpreflight.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Where the chart gets its certificate and its fingerprint key. */
@WithControlPlane(programs = "helm")
class ChartCertificatesIT {

    private static final String CA = "-----BEGIN CERTIFICATE-----";

    @Test
    void everyMountedSecretComesFromACertificateAndTheFingerprintKeyNeverRotates() {
        Chart standard = Chart.render();
        Map<String, JsonNode> bySecret = standard.all("Certificate").stream()
                .collect(Collectors.toMap(cert -> cert.at("/spec/secretName").asText(), cert -> cert.get("spec")));

        assertThat(bySecret.keySet()).containsAll(mountedSecrets(standard));
        assertThat(bySecret.get("mysql-preflight-fingerprint-key")
                        .at("/privateKey/rotationPolicy")
                        .asText())
                .isEqualTo("Never");
        assertThat(bySecret.get("mysql-preflight-tls").get("dnsNames"))
                .extracting(JsonNode::asText)
                .containsExactly("mysql-preflight.mysql-preflight.svc");
    }

    @Test
    void anExistingIssuerReplacesTheCa() {
        Chart chart = Chart.render("--set", "tls.issuerRef.name=corporate,fingerprintKey.existingSecret=mine");

        assertThat(chart.all("Issuer")).isEmpty();
        assertThat(chart.only("Certificate").at("/spec/issuerRef/name").asText())
                .isEqualTo("corporate");
        assertThat(mountedSecrets(chart)).containsExactly("mysql-preflight-tls", "mine");
    }

    @Test
    void anExistingSecretNeedsNoCertManager() {
        Chart chart = Chart.render("--set", "tls.existingSecret=mine,tls.caBundle=" + CA);

        assertThat(chart.text()).doesNotContain("cert-manager.io/", "--fingerprint-key");
        assertThat(mountedSecrets(chart)).containsExactly("mine");
        assertThat(chart.webhooks())
                .extracting(webhook -> Base64.getDecoder()
                        .decode(webhook.at("/clientConfig/caBundle").asText()))
                .containsOnly(CA.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> mountedSecrets(Chart chart) {
        return chart.only("Deployment").findValuesAsText("secretName");
    }
}
