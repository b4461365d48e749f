package io.mysqlpreflight.testing.controlplane;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionTimeoutException;

/** A background process that logs to a file and never outlives the JVM. */
public final class Daemon implements AutoCloseable {

    private static final Duration START_TIMEOUT = Duration.ofSeconds(90);
    private static final int LOG_TAIL_CHARS = 4000;
    private static final int FIRST_PORT = 20_000;
    private static final int PORTS = 12_000;

    /** Starts anywhere, so that two builds on one machine seldom meet. */
    private static final AtomicInteger NEXT_PORT = new AtomicInteger(new Random().nextInt(PORTS));

    private final String program;
    private final Process process;
    private final Path log;
    private final Thread killOnExit;

    public Daemon(ProcessBuilder builder, Path log) {
        this.program = builder.command().get(0);
        this.log = log;
        try {
            process = builder.redirectErrorStream(true)
                    .redirectOutput(Redirect.appendTo(log.toFile()))
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        killOnExit = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(killOnExit);
    }

    public Daemon(List<String> line, Path log) {
        this(new ProcessBuilder(line), log);
    }

    /**
     * A port below the range that the kernel hands out, so that no connection takes it before its server binds it or
     * while that restarts. None is returned twice.
     */
    public static int freePort() {
        for (int tries = 0; tries < PORTS; tries++) {
            int port = FIRST_PORT + NEXT_PORT.getAndIncrement() % PORTS;
            try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (IOException taken) {
                // Try the next.
            }
        }
        throw new IllegalStateException("no loopback port is free");
    }

    /** Waits until the check passes, taking an exception for "not yet". Fails with the log if the process ends. */
    public void awaitReady(Callable<Boolean> ready) {
        try {
            await().atMost(START_TIMEOUT)
                    .pollInSameThread()
                    .ignoreExceptions()
                    .until(() -> !process.isAlive() || ready.call());
        } catch (ConditionTimeoutException e) {
            throw new IllegalStateException(program + " did not become ready:\n" + logTail(), e);
        }
        if (!process.isAlive()) {
            throw new IllegalStateException(program + " exited with " + process.exitValue() + ":\n" + logTail());
        }
    }

    public Process process() {
        return process;
    }

    public String log() {
        try {
            // Leniently, since the file may end in the middle of a character.
            return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String logTail() {
        String text = log();
        return text.substring(Math.max(0, text.length() - LOG_TAIL_CHARS));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(killOnExit);
    }
}
