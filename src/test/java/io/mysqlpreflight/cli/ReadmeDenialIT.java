package io.mysqlpreflight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.testing.Cli;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Documents;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import io.mysqlpreflight.testing.webhook.InstalledWebhook;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README opens with what a real kubectl prints. */
@WithControlPlane
class ReadmeDenialIT {

    private static final String RESTORE = "examples/manifests/restore.yaml";

    @Test
    void isWhatKubectlPrints(ControlPlane plane, @TempDir Path folder) throws IOException {
        ApiClient admin = plane.admin();
        ExampleState.install(plane);
        Path key = Cli.write(folder.resolve("key"), "a-key-that-is-long-enough-for-a-test");

        WebhookProcess webhook = InstalledWebhook.behind(plane, folder, "--fingerprint-key", key.toString());
        try (webhook) {
            takeTheBackupAgain(admin);
            Command kubectl = admin.kubectl("apply", "-f", RESTORE);

            assertThat(kubectl.exitCode()).as(kubectl.err()).isEqualTo(1);
            assertThat(unwrapped(Files.readString(Path.of("README.md"))))
                    .withFailMessage("README.md should show:%n%s", kubectl.err())
                    .contains(unwrapped("$ kubectl apply -f " + RESTORE + "\n" + kubectl.err() + "```"));
        }
    }

    /** Without a stamp, a Secret younger than the backup leaves room for doubt, and the webhook only warns. */
    private static void takeTheBackupAgain(ApiClient admin) throws IOException {
        ObjectNode backup = Documents.all(ExampleState.yaml("shop")).stream()
                .filter(object -> object.path("kind").asText().endsWith("Backup"))
                .findFirst()
                .orElseThrow();
        JsonNode status = backup.remove("status");
        String path = admin.pathOf(backup);
        admin.delete(path).orFail();
        admin.create(backup).orFail();
        admin.patch(path + "/status", "{\"status\": " + status + "}").orFail();
    }

    private static String unwrapped(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
