package io.mysqlpreflight.webhook.telemetry;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The series of one counter. Each is labelled and registered once, since the registry is slow to find it again. */
final class Counters<K> {

    private final Map<K, Counter> series = new ConcurrentHashMap<>();
    private final Function<K, Counter> register;

    Counters(MeterRegistry registry, String name, String description, Function<K, Tags> labels) {
        this.register = key -> Counter.builder("mysql.preflight." + name)
                .description(description)
                .tags(labels.apply(key))
                .register(registry);
    }

    void increment(K key) {
        series.computeIfAbsent(key, register).increment();
    }
}
