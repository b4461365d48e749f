package io.mysqlpreflight.testing.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.controlplane.Daemon;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged server, started by the launcher on free loopback ports. */
public final class WebhookProcess implements AutoCloseable {

    private static final Pattern READY = Pattern.compile("Ready on (\\S+); health and metrics on (\\S+)");

    private final Daemon daemon;
    private final Path certificate;
    private final URI url;
    private final URI management;

    /** With a new self-signed certificate. The folder receives it and the log. */
    public static WebhookProcess start(Path folder, Map<String, String> environment, String... flags) {
        Certificates.Pair pair = new Certificates(folder).generate("webhook", "-keyalg", "EC");

        return new WebhookProcess(folder, pair.certificateFile(), pair.keyFile(), environment, flags);
    }

    public WebhookProcess(Path folder, Path certificate, Path key, Map<String, String> environment, String... flags) {
        ProcessBuilder builder = new ProcessBuilder(
                "bin/mysql-preflight",
                "serve",
                "--port=0",
                "--management-port=0",
                "--tls-cert=" + certificate,
                "--tls-key=" + key);
        builder.command().addAll(List.of(flags));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        this.certificate = certificate;
        daemon = new Daemon(builder, folder.resolve("webhook.log"));
        daemon.awaitReady(() -> READY.matcher(daemon.log()).find());
        var ready = READY.matcher(daemon.log()).results().findFirst().orElseThrow();
        url = URI.create(ready.group(1));
        management = URI.create(ready.group(2));
    }

    public URI url() {
        return url;
    }

    public URI management() {
        return management;
    }

    public Path certificate() {
        return certificate;
    }

    public Process process() {
        return daemon.process();
    }

    /** Standard output and standard error. */
    public String log() {
        return daemon.log();
    }

    /** The decision log so far, oldest first. */
    public List<JsonNode> decisions() {
        return log().lines()
                .filter(line -> line.startsWith("{"))
                .map(Json::constant)
                .toList();
    }

    public String metrics() {
        try (InputStream in = management.resolve("/q/metrics").toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sum of the series of {@code mysql_preflight_<name>} that have all the labels, written {@code key=value}. */
    public double metric(String name, String... labels) {
        return metrics()
                .lines()
                .filter(line -> line.matches("mysql_preflight_" + name + "[{ ].*"))
                .filter(line -> Stream.of(labels).allMatch(label -> line.contains(label.replace("=", "=\"") + "\"")))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    @Override
    public void close() {
        daemon.close();
    }
}
