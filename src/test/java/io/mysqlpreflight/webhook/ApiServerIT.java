package io.mysqlpreflight.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.engine.SkipAnnotation;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Crds;
import io.mysqlpreflight.testing.controlplane.Documents;
import io.mysqlpreflight.testing.controlplane.Reply;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import io.mysqlpreflight.testing.webhook.InstalledWebhook;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server behind a real API server, with the chart's RBAC and webhook rules. */
@WithControlPlane
class ApiServerIT {

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static ControlPlane plane;
    private static Path auditLog;
    private static ApiClient admin;
    private static WebhookProcess webhook;

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException {
        auditLog = folder.resolve("audit.log");
        Path auditPolicy = Files.writeString(folder.resolve("audit.yaml"), """
                apiVersion: audit.k8s.io/v1
                kind: Policy
                rules: [{level: Metadata, verbs: [create], resources: [{group: mysql.oracle.com}]}]
                """);
        plane = ControlPlane.start("--audit-policy-file=" + auditPolicy, "--audit-log-path=" + auditLog);
        admin = plane.admin();
        Crds.install(plane);
        admin.createNamespace("db");
        States.objects(Fixtures.yaml("[{nodes: 3}]")).forEach(node -> admin.apply(node.json()));
        admin.apply(Files.readString(Path.of("examples/state/operators.yaml")));
        admin.apply(secret("orders-root", "{rootUser: root, rootHost: '%', rootPassword: s3cret-enough}"));
        // Invalid, but it predates the webhook.
        admin.create(named("legacy", Reviews.misspelt(), "{metadata.finalizers: [example.com/hold]}"))
                .orFail();
        Path key = Files.writeString(folder.resolve("key"), "k".repeat(32));
        webhook = InstalledWebhook.behind(plane, folder, "--fingerprint-key=" + key);
    }

    @AfterAll
    static void stop() {
        webhook.close();
        plane.close();
    }

    @Test
    void kubectlShowsTheFieldTheFixAndTheWayOut() {
        ObjectNode cluster = named("typo", Reviews.misspelt(), "{}");

        Command apply = admin.kubectlWithInput(cluster.toString(), "apply", "-f", "-");

        assertThat(apply.exitCode()).isEqualTo(1);
        assertThat(apply.err())
                .contains("The InnoDBCluster \"typo\" is invalid: spec.podSpec.nodeSelecter: ")
                .contains("nodeSelector", "[" + Reviews.MISSPELT_RULE + "]", SkipAnnotation.RULES);
        assertThat(admin.get(cluster).status()).isEqualTo(404);
        assertThat(awaitEvents("typo")).contains("PreflightDenied", "spec.podSpec.nodeSelecter");
    }

    @Test
    void storesAGoodClusterWithItsDefaultsAndKeepsThemOnReplace() {
        ObjectNode cluster = named("good", Reviews.sound(), "{}");

        JsonNode stored = admin.create(cluster).orFail();
        assertThat(stored.at("/spec/podSpec/affinity/podAntiAffinity").isObject())
                .isTrue();

        cluster.withObjectProperty("metadata").set("resourceVersion", stored.at("/metadata/resourceVersion"));
        assertThat(admin.replace(cluster).orFail().get("spec")).isEqualTo(stored.get("spec"));
    }

    @Test
    void aDryRunShowsDefaultsAndDenialsAndLeavesNothing() {
        ObjectNode good = named("dry", Reviews.sound(), "{}");

        assertThat(admin.dryRun(good).orFail().at("/spec/podSpec/affinity").isObject())
                .isTrue();
        assertThat(admin.dryRun(named("dry", Reviews.misspelt(), "{}")).status())
                .isEqualTo(422);

        // Events are written in order, so once a later one is there, the dry run's would be too.
        admin.create(named("after-dry", Reviews.misspelt(), "{}"));
        awaitEvents("after-dry");
        assertThat(events("dry")).isEmpty();
        assertThat(admin.get(good).status()).isEqualTo(404);
    }

    @Test
    void anOldFaultBlocksNeitherAnUpdateNorTheRemovalOfAFinalizer() {
        String path = admin.pathOf(named("legacy", Reviews.sound(), "{}"));

        Reply unrelated = admin.patch(path, "{spec: {router: {instances: 1}}}");
        assertThat(unrelated.ok()).isTrue();
        assertThat(unrelated.warnings()).anyMatch(warning -> warning.contains("already had this fault"));

        Reply newFault = admin.patch(path, "{spec: {podSpec: {tolerasions: []}}}");
        assertThat(newFault.message()).contains("tolerasions").doesNotContain("nodeSelecter");

        admin.patch(path + "/status", "{status: {cluster: {status: OFFLINE}}}").orFail();
        admin.delete(path).orFail();
        admin.patch(path, "{metadata: {finalizers: null}}").orFail();
        assertThat(admin.get(path).status()).isEqualTo(404);
    }

    @Test
    void theSkipAnnotationTurnsADenialIntoALoggedWarning() {
        Reply reply = admin.create(skipping("skipped"));

        assertThat(reply.ok()).isTrue();
        assertThat(reply.warnings()).anyMatch(warning -> warning.contains("skipped by annotation"));
        assertThat(webhook.decisions())
                .anyMatch(line -> line.path("skipReason").asText().equals("INC-42"));
        assertThat(awaitEvents("skipped")).contains("PreflightWarning");
    }

    @Test
    void theAuditLogTellsWhatWasDeniedAndWhatWasSkippedAndWhy() {
        admin.dryRun(named("audit-denied", Reviews.misspelt(), "{}"));
        admin.dryRun(skipping("audit-skipped"));
        admin.dryRun(Documents.one("""
                apiVersion: mysql.oracle.com/v2
                kind: MySQLBackup
                metadata: {name: audit-backup, namespace: db}
                spec: {clusterName: absent, backupProfileName: nightly}
                """));

        assertThat(audited("audit-denied")).containsEntry("validate.mysql-preflight.io/denied", Reviews.MISSPELT_RULE);
        assertThat(audited("audit-skipped"))
                .containsEntry("validate.mysql-preflight.io/skipped", Reviews.MISSPELT_RULE)
                .containsEntry("validate.mysql-preflight.io/skip-reason", "INC-42")
                .doesNotContainKey("validate.mysql-preflight.io/denied");
        assertThat(audited("audit-backup").get("backups.mysql-preflight.io/warned"))
                .startsWith("backup.");
    }

    /** The annotations of the audit entry for the creation of this object, which is written after the answer. */
    private static Map<String, String> audited(String name) {
        String entry = await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .until(
                        () -> Files.readAllLines(auditLog).stream()
                                .filter(line -> line.contains('"' + name + '"'))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
        return Json.constant(entry)
                .path("annotations")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, member -> member.getValue().asText()));
    }

    @Test
    void judgesAWriteToTheScaleSubresource() {
        JsonNode cluster = admin.create(named("scaled", Fixtures.named("pxc/cluster"), "{}"))
                .orFail();

        // The nodes' cache loads in the background.
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .until(() -> admin.patch(admin.pathOf(cluster) + "/scale?dryRun=All", "{spec: {replicas: 5}}")
                        .warnings()
                        .toString()
                        .contains("3 nodes"));

        Command scale = admin.kubectl("scale", "--namespace=db", "perconaxtradbcluster/scaled", "--replicas=5");

        assertThat(scale.err()).contains("Warning: spec.pxc", "3 nodes");
        assertThat(admin.get(cluster).body().at("/spec/pxc/size").asInt()).isEqualTo(5);
    }

    @Test
    void manyWarningsWithHostileTextAllReachTheClient() {
        ObjectNode cluster = named("noisy", Reviews.sound(), "{}");
        for (int i = 0; i < 100; i++) {
            cluster.withObject("/spec/podSpec/nodeSelector").putArray("a\nb" + Character.toString(0x1b) + i);
        }
        cluster.withObject("/metadata/annotations").put(SkipAnnotation.RULES, deniedRules(cluster));

        List<String> warnings = admin.dryRun(cluster).warnings();

        assertThat(warnings).hasSizeGreaterThan(5).first().asString().contains("a\\nb\\u001b");
        assertThat(warnings).last().asString().containsPattern("^\\d+ more warnings");
    }

    private static String deniedRules(ObjectNode cluster) {
        return Calls.review(webhook, "/validate", Reviews.with(Reviews.create(cluster), "{dryRun: true}"))
                .at("/auditAnnotations/denied")
                .asText();
    }

    private static ObjectNode skipping(String name) {
        return named(name, Reviews.misspelt(), """
                {metadata.annotations: {mysql-preflight.io/skip: %s, mysql-preflight.io/skip-reason: INC-42}}
                """.formatted(Reviews.MISSPELT_RULE));
    }

    private static ObjectNode named(String name, JsonNode object, String edits) {
        ObjectNode copy = Fixtures.edit(object.deepCopy(), Fixtures.yaml(edits));
        copy.withObjectProperty("metadata").put("name", name);
        return copy;
    }

    private static String secret(String name, String data) {
        return "{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: db}, stringData: %s}"
                .formatted(name, data);
    }

    @CanIgnoreReturnValue
    private static String awaitEvents(String name) {
        return await().atMost(PATIENCE)
                .until(() -> events(name), events -> !events.isEmpty())
                .toString();
    }

    private static JsonNode events(String name) {
        return admin.get("/api/v1/namespaces/db/events?fieldSelector=involvedObject.name%3D" + name)
                .orFail()
                .get("items");
    }
}
