package io.mysqlpreflight.webhook.telemetry;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The series of one counter. Each is labelled and registered once, since the registry is slow to find it again. */
final class Counters {

    private final MeterRegistry registry;
    private final String name;
    private final String description;
    private final List<String> labels;
    private final Map<List<Object>, Counter> series = new ConcurrentHashMap<>();

    Counters(MeterRegistry registry, String name, String description, List<String> labels) {
        this.registry = registry;
        this.name = "mysql.preflight." + name;
        this.description = description;
        this.labels = labels;
    }

    /** Takes a value for each label, in order. */
    void increment(Object... values) {
        series.computeIfAbsent(List.of(values), this::register).increment();
    }

    private Counter register(List<Object> values) {
        Counter.Builder counter = Counter.builder(name).description(description);
        for (int i = 0; i < labels.size(); i++) {
            counter.tag(labels.get(i), values.get(i).toString());
        }
        return counter.register(registry);
    }
}
