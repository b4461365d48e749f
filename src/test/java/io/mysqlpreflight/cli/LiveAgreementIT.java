package io.mysqlpreflight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabric8.zjsonpatch.JsonPatch;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.Cli;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Documents;
import io.mysqlpreflight.testing.controlplane.Reply;
import io.mysqlpreflight.testing.controlplane.Tools;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import io.mysqlpreflight.testing.webhook.InstalledWebhook;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check --live} with no webhook installed, against the packaged webhook behind the same API server. */
@WithControlPlane
class LiveAgreementIT {

    @Test
    void theExamplesGetTheSameVerdictsAndDefaults(ControlPlane plane, @TempDir Path folder) throws IOException {
        ApiClient admin = plane.admin();
        ExampleState.install(plane);
        Map<ObjectNode, JsonNode> checked = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(Path.of("examples/manifests"))) {
            for (Path file : files.toList()) {
                Cli run = Cli.run("check", file, "--live", "--kubeconfig", admin.kubeconfig(), "-o", "json");
                ObjectNode object = Documents.one(Files.readString(file));
                assertThat(admin.get(object).status())
                        .as("check stores nothing")
                        .isEqualTo(404);
                checked.put(object, run.json().at("/results/0"));
            }
        }
        assertThat(checked.values())
                .extracting(result -> result.get("allowed").asBoolean())
                .contains(true, false);

        WebhookProcess webhook = InstalledWebhook.behind(plane, folder);
        try (webhook) {
            checked.forEach((object, result) -> assertAgreement(object, result, admin.dryRun(object)));
        }
    }

    @Test
    void runsAsAKubectlPlugin(ControlPlane plane) {
        ProcessBuilder kubectl =
                new ProcessBuilder(Tools.path("kubectl").toString(), "mysql-preflight", "check", "-", "--live");
        kubectl.environment().put("KUBECONFIG", plane.admin().kubeconfig().toString());
        kubectl.environment()
                .merge("PATH", Path.of("bin").toAbsolutePath().toString(), (old, ours) -> ours + ":" + old);

        Command run = Command.run(kubectl, Reviews.misspelt().toString());

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains(Reviews.MISSPELT_RULE).doesNotContain("--kube-version");
    }

    private static void assertAgreement(ObjectNode object, JsonNode result, Reply reply) {
        assertThat(reply.ok())
                .as(reply.message())
                .isEqualTo(result.get("allowed").asBoolean());
        List<String> said = Pattern.compile("\\[([a-z]+\\.[a-z0-9-]+)]")
                .matcher(reply.message()
                        + reply.warnings().stream()
                                .filter(line -> !line.contains("not checked"))
                                .toList())
                .results()
                .map(rule -> rule.group(1))
                .toList();
        assertThat(said).hasSameElementsAs(result.get("findings").findValuesAsText("rule"));
        if (reply.ok()) {
            assertThat(Json.constant(Json.write(
                            JsonPatch.apply(result.get("patch"), object).get("spec"))))
                    .isEqualTo(reply.body().get("spec"));
        }
    }
}
