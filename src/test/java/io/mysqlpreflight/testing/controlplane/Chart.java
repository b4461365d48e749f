package io.mysqlpreflight.testing.controlplane;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;

/** The chart as real helm renders it, so that tests run with the permissions and webhook rules that users get. */
public record Chart(String text, List<ObjectNode> objects) {

    /** The name of the release and of its namespace. */
    public static final String NAME = "mysql-preflight";

    private static final Set<String> ACCESS =
            Set.of("ServiceAccount", "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding");
    private static final Set<String> WEBHOOKS =
            Set.of("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration");

    /** Renders with further helm arguments, such as {@code "--set", "webhook.failurePolicy=Fail"}. */
    public static Chart render(String... arguments) {
        String text = template(arguments).orFail().out();
        return new Chart(text, Documents.all(text));
    }

    /** Runs {@code helm template}, which may fail. */
    public static Command template(String... arguments) {
        List<String> line =
                new ArrayList<>(List.of(Tools.path("helm").toString(), "template", NAME, "helm", "--namespace", NAME));
        line.addAll(List.of(arguments));
        return Command.run(new ProcessBuilder(line), "");
    }

    public List<ObjectNode> all(String kind) {
        return ofKinds(Set.of(kind));
    }

    public ObjectNode only(String kind) {
        List<ObjectNode> found = all(kind);
        if (found.size() != 1) {
            throw new AssertionError("expected one " + kind + ", found " + found.size());
        }
        return found.get(0);
    }

    /** Those of both configurations. */
    public List<JsonNode> webhooks() {
        return ofKinds(WEBHOOKS).stream()
                .flatMap(configuration -> configuration.get("webhooks").valueStream())
                .toList();
    }

    /** Creates the service account and its RBAC, and returns that account. */
    public ApiClient installAccess(ControlPlane plane) {
        plane.admin().createNamespace(NAME);
        ofKinds(ACCESS).forEach(plane.admin()::apply);
        ApiClient account = plane.serviceAccount(NAME, NAME);
        await().atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .until(() -> account.get("/api/v1/namespaces/default").ok());
        return account;
    }

    /**
     * Registers both webhooks at this address in place of the chart's Service. The API server takes a moment to notice:
     * wait for a dry run that shows the webhook's effect.
     */
    public void registerWebhooks(ControlPlane plane, URI server, Path caCertificate) {
        for (ObjectNode configuration : ofKinds(WEBHOOKS)) {
            ObjectNode local = configuration.deepCopy();
            for (JsonNode webhook : local.get("webhooks")) {
                String path = webhook.at("/clientConfig/service/path").asText();
                ((ObjectNode) webhook)
                        .putObject("clientConfig")
                        .put("url", server.resolve(path).toString())
                        .put("caBundle", base64(caCertificate));
            }
            plane.admin().apply(local);
        }
    }

    public void removeWebhooks(ControlPlane plane) {
        ApiClient admin = plane.admin();
        ofKinds(WEBHOOKS).forEach(object -> admin.delete(admin.pathOf(object)).orFail());
    }

    private List<ObjectNode> ofKinds(Set<String> kinds) {
        return objects.stream()
                .filter(object -> kinds.contains(object.path("kind").asText()))
                .toList();
    }

    private static String base64(Path file) {
        try {
            return Base64.getEncoder().encodeToString(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
