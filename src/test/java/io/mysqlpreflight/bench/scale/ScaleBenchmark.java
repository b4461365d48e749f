package io.mysqlpreflight.bench.scale;

import static org.awaitility.Awaitility.await;

import io.mysqlpreflight.bench.Proc;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Crds;
import io.mysqlpreflight.testing.controlplane.FaultyProxy;
import io.mysqlpreflight.testing.webhook.WebhookProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the packaged webhook against a small fleet and a large one; see docs/scale.md. */
public final class ScaleBenchmark {

    private static final int SMALL = 500;
    private static final int LARGE = 5000;
    private static final int SMALL_HEAP_MIB = 128;
    private static final int LARGE_HEAP_MIB = 256;
    private static final int MAX_RSS_MIB = 512;
    private static final int MAX_P99_MILLIS = 50;
    private static final int MAX_RATIO = 10;

    private record Result(
            double loadSeconds, Probe.Latency fits, Probe.Latency tooLarge, double cpuMillis, long rssMib) {

        double worstP99() {
            return Math.max(fits.p99(), tooLarge.p99());
        }
    }

    private final ControlPlane plane;
    private final ApiClient account;
    private final Path folder;

    private ScaleBenchmark(ControlPlane plane, Path folder) {
        this.plane = plane;
        this.account = Chart.render().installAccess(plane);
        this.folder = folder;
        Crds.install(plane);
        plane.admin().createNamespace("db");
    }

    public static void main(String[] args) throws Exception {
        // Without this the feed's small answers wait 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "scale");
        boolean met;
        try (ControlPlane plane = ControlPlane.start()) {
            met = new ScaleBenchmark(plane, folder).run();
        }
        System.exit(met ? 0 : 1);
    }

    private boolean run() throws Exception {
        System.out.println(
                "| Fleet | Source | Heap | Loaded after | Fits: p50 / p99 | Too large: p50 / p99 | CPU a review | Peak RSS |");
        System.out.println("|---|---|---|---|---|---|---|---|");
        Result large = fromFeed(LARGE, LARGE_HEAP_MIB);
        Result small = onTheApiServer(SMALL, SMALL_HEAP_MIB);
        System.out.println();
        return Stream.of(
                        target("peak RSS of the large fleet, MiB", (double) large.rssMib(), MAX_RSS_MIB),
                        target("p99 of the large fleet, ms", large.worstP99(), MAX_P99_MILLIS),
                        target(
                                "large / small, p50 when it fits",
                                large.fits().p50() / small.fits().p50(),
                                MAX_RATIO),
                        target(
                                "large / small, p50 when too large",
                                large.tooLarge().p50() / small.tooLarge().p50(),
                                MAX_RATIO),
                        target("large / small, CPU a review", large.cpuMillis() / small.cpuMillis(), MAX_RATIO),
                        target("large / small, peak RSS", (double) large.rssMib() / small.rssMib(), MAX_RATIO))
                .allMatch(Boolean::booleanValue);
    }

    private static boolean target(String measure, double value, int limit) {
        System.out.printf(
                Locale.ROOT, "%s: %.1f, at most %d: %s%n", measure, value, limit, value <= limit ? "met" : "MISSED");
        return value <= limit;
    }

    private Result onTheApiServer(int nodes, int heapMib) throws Exception {
        SyntheticFleet fleet = SyntheticFleet.of(nodes);
        ApiClient admin = plane.admin();
        inParallel(SyntheticFleet.NAMESPACES, i -> admin.createNamespace(SyntheticFleet.namespace(i)));
        inParallel(
                fleet.nodes(), i -> admin.create(Json.constant(fleet.node(i))).orFail());
        inParallel(fleet.pods(), i -> admin.create(Json.constant(fleet.pod(i))).orFail());
        return measure(fleet, "API server", account.kubeconfig(), heapMib, () -> {});
    }

    /** Pods and nodes change all along, and at the end both watches expire, so that the peak includes a second list. */
    private Result fromFeed(int nodeCount, int heapMib) throws Exception {
        SyntheticFleet fleet = SyntheticFleet.of(nodeCount).asStoredBy(plane.admin());
        Feed nodes = new Feed(fleet.nodes(), fleet::node, 20);
        Feed pods = new Feed(fleet.pods(), fleet::pod, 100);
        try (FaultyProxy proxy = new FaultyProxy(plane)) {
            proxy.intercept("/api/v1/nodes", nodes);
            proxy.intercept("/api/v1/pods", pods);
            return measure(fleet, "feed", account.kubeconfig(proxy.url()), heapMib, () -> {
                nodes.expire();
                pods.expire();
                await().atMost(Duration.ofMinutes(5)).until(() -> pods.completedLists() > 1);
            });
        }
    }

    private Result measure(SyntheticFleet fleet, String source, Path kubeconfig, int heapMib, Runnable afterwards)
            throws IOException, InterruptedException {
        Map<String, String> environment =
                Map.of("KUBECONFIG", kubeconfig.toString(), "MYSQL_PREFLIGHT_JAVA_OPTS", "-Xmx" + heapMib + "m");
        Path run = Files.createTempDirectory(folder, "run");
        Command.run("certs/dev-certificate.sh", run.toString()).orFail();
        long start = System.nanoTime();
        try (WebhookProcess webhook =
                new WebhookProcess(run, run.resolve("tls.crt"), run.resolve("tls.key"), environment)) {
            Probe probe = new Probe(webhook, fleet.nodes());
            await().atMost(Duration.ofMinutes(5))
                    .pollInterval(Duration.ofMillis(500))
                    .until(probe::seesTheFleet);
            double loadSeconds = (System.nanoTime() - start) / 1e9;
            Proc server = new Proc(webhook.process());
            Duration cpuBefore = server.processorTime();
            Probe.Latency fits = probe.measure(Probe.FITS);
            Probe.Latency tooLarge = probe.measure(Probe.TOO_LARGE);
            double cpuMillis = server.processorTime().minus(cpuBefore).toMillis() / (2.0 * Probe.REVIEWS);
            afterwards.run();
            Result result = new Result(loadSeconds, fits, tooLarge, cpuMillis, Math.round(server.peakRssMib()));
            System.out.printf(
                    Locale.ROOT,
                    "| %,d nodes, %,d pods | %s | %d MiB | %.0f s | %.1f / %.1f ms | %.1f / %.1f ms | %.1f ms | %d MiB |%n",
                    fleet.nodes(),
                    fleet.pods(),
                    source,
                    heapMib,
                    loadSeconds,
                    fits.p50(),
                    fits.p99(),
                    tooLarge.p50(),
                    tooLarge.p99(),
                    cpuMillis,
                    result.rssMib());
            return result;
        }
    }

    private static void inParallel(int count, IntConsumer task) {
        ForkJoinPool threads = new ForkJoinPool(32);
        try {
            threads.submit(() -> IntStream.range(0, count).parallel().forEach(task))
                    .join();
        } finally {
            threads.shutdownNow();
        }
    }
}
