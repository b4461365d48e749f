package io.mysqlpreflight.bench.webhook;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Times server-side dry runs, in turn in a namespace that the webhooks cover and in one that they leave alone. */
record DryRuns(ApiClient client, WebhookProcess webhook, Path policy, ObjectNode sample) {

    static final String UNWATCHED = "unwatched";
    static final String NO_RULES = "exemptUsers: [admin]";

    private static final int RUNS = 500;

    /** Prints the medians, and returns their ratio. */
    @CanIgnoreReturnValue
    double measure(String title) {
        ObjectNode unwatched = sample.deepCopy();
        unwatched.withObjectProperty("metadata").put("namespace", UNWATCHED);
        double[] with = new double[RUNS];
        double[] without = new double[RUNS];
        // The webhooks fail open, so a lost call would pass for a fast one.
        double reviewed = reviews();
        for (int i = 0; i < RUNS; i++) {
            with[i] = millisOf(sample);
            without[i] = millisOf(unwatched);
        }
        if (reviews() != reviewed + 2 * RUNS) {
            throw new IllegalStateException("not every dry run went through both webhooks");
        }
        double slower = H2load.percentile(with, 50);
        double faster = H2load.percentile(without, 50);
        System.out.printf(
                "  dry run, %s: p50 %.1f ms against %.1f ms, %.2f x (inside /mutate %.1f, /validate %.1f)%n",
                title, slower, faster, slower / faster, millisInside("mutate"), millisInside("validate"));
        return slower / faster;
    }

    /** Shows what each part costs, by a policy that leaves the later parts out. */
    void measureParts() throws IOException {
        reload(NO_RULES);
        measure("defaults but no rules");
        reload("{exemptUsers: [admin], mode: audit}");
        measure("two calls that do nothing");
    }

    private void reload(String text) throws IOException {
        long before = reloads();
        Files.move(
                Files.writeString(policy.resolveSibling("next-policy"), text), policy, StandardCopyOption.ATOMIC_MOVE);
        await().until(() -> reloads() > before);
    }

    private long reloads() {
        return webhook.log()
                .lines()
                .filter(line -> line.endsWith("Reloaded the policy"))
                .count();
    }

    private double reviews() {
        return webhook.metric("reviews_total");
    }

    private double millisOf(JsonNode object) {
        long start = System.nanoTime();
        client.dryRun(object).orFail();
        return (System.nanoTime() - start) / 1e6;
    }

    private double millisInside(String phase) {
        List<JsonNode> log = webhook.decisions();
        return H2load.percentile(
                log.subList(log.size() - 2 * RUNS, log.size()).stream()
                        .filter(decision -> decision.get("webhook").asText().equals(phase))
                        .mapToDouble(decision -> decision.get("micros").asDouble() / 1000)
                        .toArray(),
                50);
    }
}
