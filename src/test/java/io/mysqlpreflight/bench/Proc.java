package io.mysqlpreflight.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** What Linux tells about a running process. */
public record Proc(Process process) {

    private static final double TICKS_PER_SECOND = 100;

    public double peakRssMib() throws IOException {
        String status = Files.readString(folder().resolve("status"));
        return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024.0;
    }

    public Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** The processor time that a JVM's compiler threads have used. */
    public double compilerSeconds() throws IOException {
        long ticks = 0;
        try (Stream<Path> threads = Files.list(folder().resolve("task"))) {
            for (Path thread : threads.toList()) {
                ticks += compilerTicks(thread);
            }
        }
        return ticks / TICKS_PER_SECOND;
    }

    private static long compilerTicks(Path thread) {
        try {
            String stat = Files.readString(thread.resolve("stat"));
            String[] afterName = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            return stat.contains("CompilerThre") ? Long.parseLong(afterName[11]) + Long.parseLong(afterName[12]) : 0;
        } catch (IOException ended) {
            return 0;
        }
    }

    private Path folder() {
        return Path.of("/proc/" + process.pid());
    }
}
