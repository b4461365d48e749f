package io.mysqlpreflight.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Crds;
import io.mysqlpreflight.testing.controlplane.Daemon;
import io.mysqlpreflight.testing.controlplane.Documents;
import io.mysqlpreflight.testing.controlplane.Reply;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a real API server makes of the chart. No pod runs here, so the webhook is down. */
@WithControlPlane
class ChartInstallIT {

    private static final String EVERY_OPTION = String.join(
            ",",
            "webhook.failurePolicy=Fail",
            "webhook.clientAuth.caConfigMap=callers",
            "webhook.clientAuth.names={apiserver}",
            "rbac.secretNamespaces={default}",
            "networkPolicy.apiServerCidrs={127.0.0.0/8}",
            "networkPolicy.metricsFrom[0].podSelector.matchLabels.app=prometheus",
            "monitoring.serviceMonitor.enabled=true",
            "monitoring.alerts.enabled=true",
            "monitoring.dashboard.enabled=true",
            "image.pullSecrets[0].name=pull",
            "podLabels.team=data",
            "nodeSelector.pool=system",
            "tolerations[0].operator=Exists");

    private static ApiClient admin;
    private static String held;

    @BeforeAll
    static void installCrds(ControlPlane plane) {
        admin = plane.admin();
        Crds.install(plane);
        Crds.install(
                plane,
                List.of(
                        Crds.of("cert-manager.io", "v1", "Issuer"),
                        Crds.of("cert-manager.io", "v1", "Certificate"),
                        Crds.of("monitoring.coreos.com", "v1", "ServiceMonitor"),
                        Crds.of("monitoring.coreos.com", "v1", "PrometheusRule")));
        // Before any webhook is registered: the API server is slow to notice that one has gone.
        held = admin.pathOf(admin.apply(cluster("held", "default")));
    }

    @Test
    void installsUpgradesAndUninstallsUnderRestrictedPodSecurity() {
        admin.apply("""
                apiVersion: v1
                kind: Namespace
                metadata: {name: strict, labels: {pod-security.kubernetes.io/enforce: restricted}}
                """);

        assertThat(admin.helm("install", "db", "helm", "--namespace=strict")
                        .orFail()
                        .err())
                .isEmpty();
        assertThat(admin.dryRun(podOfRelease()).status()).isEqualTo(201);

        Command upgrade = admin.helm("upgrade", "db", "helm", "--namespace=strict", "--set", EVERY_OPTION);
        assertThat(upgrade.orFail().err()).isEmpty();
        ObjectNode pod = podOfRelease();
        assertThat(admin.dryRun(pod).status()).isEqualTo(201);
        assertThat(pod.findValue("readOnlyRootFilesystem").asBoolean()).isTrue();
        pod.withObject("spec").remove("securityContext");
        assertThat(admin.dryRun(pod).message()).contains("violates PodSecurity");

        admin.helm("uninstall", "db", "--namespace=strict").orFail();
        assertThat(admin.kubectl("get", "validatingwebhookconfigurations,mutatingwebhookconfigurations", "-o=name")
                        .out())
                .doesNotContain("db-");
    }

    private static ObjectNode podOfRelease() {
        JsonNode deployment = admin.get("/apis/apps/v1/namespaces/strict/deployments/db-mysql-preflight")
                .orFail();
        ObjectNode pod = Documents.one("{apiVersion: v1, kind: Pod, metadata: {name: replica, namespace: strict}}");
        return pod.set("spec", deployment.at("/spec/template/spec"));
    }

    @Test
    void thePlainManifestsApplyWithoutAWarning(ControlPlane plane) {
        Command apply = admin.kubectl(
                "apply", "--validate=strict", "-f", "deploy/mysql-preflight.yaml", "-f", "certs/cert-manager.yaml");
        Chart.render().removeWebhooks(plane);

        assertThat(apply.orFail().err()).isEmpty();
    }

    @Test
    void failingClosedStillLetsBackupsAndFinalizersThrough(ControlPlane plane) {
        admin.createNamespace("excluded");
        Chart chart = Chart.render("--set", "webhook.failurePolicy=Fail,webhook.excludedNamespaces={excluded}");
        URI nobody = URI.create("https://127.0.0.1:" + Daemon.freePort());

        try {
            chart.registerWebhooks(plane, nobody, plane.certificate());

            await().atMost(Duration.ofSeconds(60))
                    .until(() ->
                            admin.dryRun(cluster("new", "default")).message().contains(nobody.toString()));
            assertThat(admin.patch(held + "/scale", "{spec: {replicas: 5}}").message())
                    .contains("failed calling webhook");
            assertThat(List.of(
                            admin.dryRun(cluster("new", "kube-system")),
                            admin.dryRun(cluster("new", "excluded")),
                            admin.dryRun(cluster("nightly", "default").put("kind", "PerconaXtraDBClusterBackup")),
                            admin.patch(held + "/status", "{status: {state: ready}}"),
                            admin.patch(held, "{metadata: {labels: {team: data}}}"),
                            admin.delete(held),
                            admin.patch(held, "{metadata: {finalizers: []}, spec: {pause: true}}")))
                    .allMatch(Reply::ok);
        } finally {
            chart.removeWebhooks(plane);
        }
    }

    private static ObjectNode cluster(String name, String namespace) {
        return Documents.one("""
                apiVersion: pxc.percona.com/v1
                kind: PerconaXtraDBCluster
                metadata: {name: %s, namespace: %s, finalizers: [example.com/held]}
                spec: {pxc: {size: 3}}
                """.formatted(name, namespace));
    }
}
