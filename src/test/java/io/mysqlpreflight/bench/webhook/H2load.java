package io.mysqlpreflight.bench.webhook;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.testing.controlplane.Command;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Posts one review again and again over HTTP/1.1 and TLS, as an API server does. */
record H2load(Path review, Path scratch) {

    static final int CONNECTIONS = 16;

    private static final Pattern FINISHED = Pattern.compile("finished in ([\\d.]+)(us|ms|s),");

    record Result(double perSecond, double p50Millis, double p99Millis) {}

    @CanIgnoreReturnValue
    Result run(URI url, int seconds) throws IOException {
        h2load(url, "--clients=" + CONNECTIONS, "--duration=" + seconds);
        double[] millis = latencies();
        return new Result(millis.length / (double) seconds, percentile(millis, 50), percentile(millis, 99));
    }

    /** One request on a new connection, its handshake included. */
    double onceMillis(URI url) throws IOException {
        var finished = FINISHED.matcher(h2load(url, "--requests=1"))
                .results()
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(finished.group(1))
                * Map.of("us", 0.001, "ms", 1.0, "s", 1000.0).get(finished.group(2));
    }

    static Result median(List<Result> rounds) {
        return new Result(
                median(rounds, Result::perSecond),
                median(rounds, Result::p50Millis),
                median(rounds, Result::p99Millis));
    }

    private static double median(List<Result> rounds, ToDoubleFunction<Result> measure) {
        return percentile(rounds.stream().mapToDouble(measure).toArray(), 50);
    }

    /** Compares each round with the other server's round that followed it. */
    static double medianRatio(List<Result> ours, List<Result> theirs, ToDoubleFunction<Result> measure) {
        return percentile(
                IntStream.range(0, ours.size())
                        .mapToDouble(i -> measure.applyAsDouble(ours.get(i)) / measure.applyAsDouble(theirs.get(i)))
                        .toArray(),
                50);
    }

    static double percentile(double[] values, int percent) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[(sorted.length - 1) * percent / 100];
    }

    @CanIgnoreReturnValue
    private String h2load(URI url, String... flags) throws IOException {
        Files.deleteIfExists(log());
        ProcessBuilder h2load = new ProcessBuilder(
                "h2load",
                "--h1",
                "--data=" + review,
                "--header=Content-Type: application/json",
                "--log-file=" + log(),
                url.toString());
        h2load.command().addAll(List.of(flags));
        String report = Command.run(h2load, "").orFail().out();
        if (!report.contains(" 0 failed, 0 errored")) {
            throw new IllegalStateException("requests to " + url + " failed:\n" + report);
        }
        return report;
    }

    /** A line of the log holds the start time, the status and the microseconds taken. */
    private double[] latencies() throws IOException {
        try (Stream<String> lines = Files.lines(log())) {
            return lines.mapToDouble(line -> Long.parseLong(line.substring(line.lastIndexOf('\t') + 1)) / 1000.0)
                    .toArray();
        }
    }

    private Path log() {
        return scratch.resolve("h2load.tsv");
    }
}
