package io.mysqlpreflight.testing.webhook;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** Puts the packaged server behind a real API server, with the chart's own RBAC and webhook rules. */
public final class InstalledWebhook {

    private InstalledWebhook() {}

    /**
     * Returns once the API server calls both webhooks. Some operator's CRDs must be installed already. Lookups get
     * ample time, so that a busy machine turns no verdict into "not checked".
     *
     * @param flags for {@code serve}, such as {@code --fingerprint-key}
     */
    public static WebhookProcess behind(ControlPlane plane, Path folder, String... flags) {
        Chart chart = patientChart();
        Path kubeconfig = chart.installAccess(plane).kubeconfig();
        String[] patient =
                Stream.concat(Stream.of("--deadline=20s"), Stream.of(flags)).toArray(String[]::new);
        WebhookProcess webhook = WebhookProcess.start(folder, Map.of("KUBECONFIG", kubeconfig.toString()), patient);
        register(chart, plane, webhook);
        return webhook;
    }

    /** Validation fails closed, so that no test passes because the server was not reached, and waits as long as it may. */
    public static Chart patientChart() {
        return Chart.render("--set", "webhook.failurePolicy=Fail,webhook.timeoutSeconds=30");
    }

    public static void register(Chart chart, ControlPlane plane, WebhookProcess webhook) {
        chart.registerWebhooks(plane, webhook.url(), webhook.certificate());
        ObjectNode probe = probe(plane);
        await().atMost(Duration.ofSeconds(30)).pollDelay(Duration.ZERO).until(() -> {
            double mutated = webhook.metric("reviews_total", "webhook=mutate");
            double validated = webhook.metric("reviews_total", "webhook=validate");
            plane.admin().dryRun(probe);
            return webhook.metric("reviews_total", "webhook=mutate") > mutated
                    && webhook.metric("reviews_total", "webhook=validate") > validated;
        });
    }

    private static ObjectNode probe(ControlPlane plane) {
        return Catalogue.operators().stream()
                .filter(operator -> plane.admin()
                        .get("/apis/" + operator.identity().cluster().apiVersion())
                        .ok())
                .map(operator -> Fixtures.edit(
                        Fixtures.named(operator.id() + "/cluster"),
                        Fixtures.yaml("{metadata: {name: probe, namespace: default}}")))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("install an operator's CRDs first"));
    }
}
