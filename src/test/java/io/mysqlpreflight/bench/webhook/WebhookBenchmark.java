package io.mysqlpreflight.bench.webhook;

import io.mysqlpreflight.bench.Proc;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Daemon;
import io.mysqlpreflight.testing.controlplane.Pem;
import io.mysqlpreflight.testing.controlplane.Tools;
import io.mysqlpreflight.testing.webhook.Certificates;
import io.mysqlpreflight.testing.webhook.InstalledWebhook;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The webhook beside OPA, and behind a real API server; {@code bench/webhook} starts it. */
public final class WebhookBenchmark {

    private static final int WARM_ROUND_SECONDS = 10;
    private static final int LONGEST_WARM_SECONDS = 240;

    /** As a share of one core. */
    private static final double QUIET_COMPILER = 0.02;

    /** Many short ones, since a shared machine changes its speed within seconds. */
    private static final int ROUNDS = 31;

    private static final int ROUND_SECONDS = 2;

    /** A hundredth of two cores, over all the rounds of both servers. */
    private static final double MOST_RESTING_SECONDS = 2.5;

    private final Scene scene;
    private final Path folder;
    private final Certificates.Pair pair;
    private final H2load load;
    private Duration usedWhileResting = Duration.ZERO;

    private WebhookBenchmark(Scene scene, Path folder) throws IOException {
        this.scene = scene;
        this.folder = folder;
        // OPA watches its certificate's folder, and would wake for every line of a log beside it.
        this.pair = new Certificates(Files.createDirectory(folder.resolve("tls")))
                .generate("bench", "-keyalg", "EC", "-groupname", "secp256r1");
        this.load = new H2load(folder.resolve("review.json"), folder);
    }

    public static void main(String[] arguments) throws IOException {
        Path folder =
                Files.createTempDirectory(Path.of("target"), "bench-webhook").toAbsolutePath();
        WebhookBenchmark benchmark =
                new WebhookBenchmark(Scene.read(Path.of(arguments[0]), Path.of(arguments[1])), folder);
        System.out.printf(
                "%d rules, %d cores, Java %s%n",
                Catalogue.rules().size(), Runtime.getRuntime().availableProcessors(), Runtime.version());
        benchmark.behindAnApiServer();
        benchmark.besideOpa();
    }

    private void behindAnApiServer() throws IOException {
        try (ControlPlane plane = ControlPlane.start()) {
            scene.install(plane);
            plane.admin().createNamespace(DryRuns.UNWATCHED);
            Files.writeString(load.review(), scene.review(plane));
            Chart chart = Chart.render("--set", "webhook.excludedNamespaces={" + DryRuns.UNWATCHED + "}");
            String kubeconfig = chart.installAccess(plane).kubeconfig().toString();

            System.out.printf(
                    "%nLive state, a review of %d bytes%n",
                    load.review().toFile().length());
            Path policy = Files.writeString(folder.resolve("policy.yaml"), "mode: enforce");
            long start = System.nanoTime();
            try (WebhookProcess webhook = serve(Map.of("KUBECONFIG", kubeconfig), "--policy=" + policy)) {
                URI validate = webhook.url().resolve("/validate");
                Report.atMost("ready, s", millisSince(start) / 1000, 10);
                Report.atMost("first request, ms", load.onceMillis(validate), 100);
                InstalledWebhook.register(chart, plane, webhook);
                DryRuns dryRuns = new DryRuns(plane.admin(), webhook, policy, scene.sample());
                Report.atMost("cold dry run, ratio", dryRuns.measure("just after the start"), 2);
                load.run(webhook.url().resolve("/mutate"), WARM_ROUND_SECONDS);
                warm(webhook);
                Report.print("mysql-preflight", load.run(validate, WARM_ROUND_SECONDS));
                Report.atMost("warm dry run, ratio", dryRuns.measure("after load"), 2);
                dryRuns.measureParts();
                Report.atMost("peak RSS, MiB", new Proc(webhook.process()).peakRssMib(), 256);
            }
            Files.writeString(policy, DryRuns.NO_RULES);
            try (WebhookProcess webhook = serve(Map.of("KUBECONFIG", kubeconfig), "--policy=" + policy)) {
                InstalledWebhook.register(chart, plane, webhook);
                new DryRuns(plane.admin(), webhook, policy, scene.sample()).measure("no rules, just after the start");
            }
        }
    }

    private void besideOpa() throws IOException {
        System.out.printf("%nState from files, %d connections, medians of %d rounds%n", H2load.CONNECTIONS, ROUNDS);
        int opaPort = Daemon.freePort();
        URI theirs = URI.create("https://127.0.0.1:" + opaPort + "/");
        try (Daemon opa = opa(opaPort);
                WebhookProcess webhook = serve(
                        Map.of(),
                        "--kube-version=1.34.3",
                        "--state=" + scene.writeState(folder.resolve("state.json")))) {
            URI ours = webhook.url().resolve("/validate");
            requireVerdict(theirs);
            requireVerdict(ours);
            warm(webhook);
            load.run(theirs, WARM_ROUND_SECONDS);
            List<H2load.Result> ourRounds = new ArrayList<>();
            List<H2load.Result> theirRounds = new ArrayList<>();
            for (int i = 0; i < ROUNDS; i++) {
                ourRounds.add(round(ours, new Proc(opa.process())));
                theirRounds.add(round(theirs, new Proc(webhook.process())));
            }
            Report.print("mysql-preflight", H2load.median(ourRounds));
            Report.print("OPA", H2load.median(theirRounds));
            Report.atLeast(
                    "throughput, ratio", H2load.medianRatio(ourRounds, theirRounds, H2load.Result::perSecond), 2);
            Report.atMost("p99, ratio", H2load.medianRatio(ourRounds, theirRounds, H2load.Result::p99Millis), 0.5);
            System.out.printf(
                    "  p99 of the worst round %.1f ms; OPA's %.1f ms%n", worstP99(ourRounds), worstP99(theirRounds));
            Report.atMost("resting server, s", usedWhileResting.toMillis() / 1000.0, MOST_RESTING_SECONDS);
            Report.atMost("peak RSS, MiB", new Proc(webhook.process()).peakRssMib(), 256);
            System.out.printf("  OPA's peak RSS %.0f MiB%n", new Proc(opa.process()).peakRssMib());
        }
        Files.delete(folder.resolve("webhook.log"));
    }

    /** A median would hide a long pause that falls in few rounds. */
    private static double worstP99(List<H2load.Result> rounds) {
        return rounds.stream().mapToDouble(H2load.Result::p99Millis).max().orElseThrow();
    }

    /** The servers share the cores, so one that works during the other's round would spoil the comparison. */
    private H2load.Result round(URI measured, Proc resting) throws IOException {
        Duration before = resting.processorTime();
        H2load.Result result = load.run(measured, ROUND_SECONDS);
        usedWhileResting = usedWhileResting.plus(resting.processorTime().minus(before));
        return result;
    }

    /** A server that skipped its checks would be fast too. */
    private void requireVerdict(URI url) throws IOException {
        HttpClient http = HttpClient.newBuilder()
                .sslContext(Pem.trusting(pair.certificateFile()))
                .build();
        HttpRequest request = HttpRequest.newBuilder(url)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofFile(load.review()))
                .build();
        String answer = http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
        if (!Json.constant(answer).at("/response/allowed").asBoolean() || answer.contains("not checked")) {
            throw new IllegalStateException(url + " did not check and admit the sample: " + answer);
        }
    }

    private WebhookProcess serve(Map<String, String> environment, String... flags) throws IOException {
        Files.deleteIfExists(folder.resolve("webhook.log"));
        return new WebhookProcess(folder, pair.certificateFile(), pair.keyFile(), environment, flags);
    }

    private Daemon opa(int port) {
        List<String> line = List.of(
                Tools.path("opa").toString(),
                "run",
                "--server",
                "--skip-version-check",
                "--log-level=error",
                "--addr=127.0.0.1:" + port,
                "--tls-cert-file=" + pair.certificateFile(),
                "--tls-private-key-file=" + pair.keyFile(),
                "bench/ten-checks.rego");
        Daemon opa = new Daemon(line, folder.resolve("opa.log"));
        opa.awaitReady(() -> {
            new Socket(InetAddress.getLoopbackAddress(), port).close();
            return true;
        });
        return opa;
    }

    /** Applies load until the JVM has all but stopped compiling, or the time is up. */
    private void warm(WebhookProcess webhook) throws IOException {
        Proc server = new Proc(webhook.process());
        int seconds = 0;
        double reviews = 0;
        double compiling;
        do {
            double before = server.compilerSeconds();
            reviews += load.run(webhook.url().resolve("/validate"), WARM_ROUND_SECONDS)
                            .perSecond()
                    * WARM_ROUND_SECONDS;
            compiling = (server.compilerSeconds() - before) / WARM_ROUND_SECONDS;
            seconds += WARM_ROUND_SECONDS;
        } while (compiling > QUIET_COMPILER && seconds < LONGEST_WARM_SECONDS);
        System.out.printf("  warmed by %.0f reviews in %d s%n", reviews, seconds);
    }

    private static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }
}
