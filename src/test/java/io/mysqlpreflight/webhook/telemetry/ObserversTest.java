package io.mysqlpreflight.webhook.telemetry;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.mysqlpreflight.engine.Mode;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.model.Waiver;
import io.mysqlpreflight.testing.webhook.Reviews;
import io.mysqlpreflight.webhook.admission.AdmissionRequest;
import io.mysqlpreflight.webhook.admission.Decision;
import io.mysqlpreflight.webhook.admission.Phase;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ObserversTest {

    private static final Duration TOOK = Duration.ofMillis(2);
    private static final Manifest CLUSTER = new Manifest(Reviews.sound());
    private static final Finding DENIAL = new Finding(
            "a.rule", Severity.DENY, CLUSTER.spec().path(), "caf\u00e9\nis wrong", "Mend it", Optional.empty());
    private static final Finding SKIPPED = DENIAL.waived(Waiver.SKIPPED);
    private static final Unchecked LOOKUP = new Unchecked("b.rule", "no permission", false);
    private static final Unchecked CRASH = new Unchecked("b.rule", "internal error", true);

    @Test
    void theLogHoldsEveryMemberOnOneLineOfAscii() {
        String line = logged(decision(List.of(SKIPPED), List.of(LOOKUP)));

        assertThat(line).matches("\\{\"time\":\"[-0-9]{10}T[:0-9]{8}\\.\\d{3}Z\",[ -~]*\n");
        assertThat(line).endsWith("""
                "webhook":"validate","uid":"1","user":"alice","operation":"CREATE","kind":"InnoDBCluster",\
                "namespace":"db","name":"orders","dryRun":false,"verdict":"warned","micros":2000,"mode":"enforce",\
                "findings":[{"rule":"a.rule","severity":"warn","waiver":"skipped","field":"spec",\
                "message":"caf\\u00E9\\\\nis wrong"}],"unchecked":[{"rule":"b.rule","reason":"no permission"}]}
                """);
    }

    @Test
    void theLogCountsWhatItLeavesOut() {
        JsonNode line =
                Json.constant(logged(decision(Collections.nCopies(23, DENIAL), Collections.nCopies(21, LOOKUP))));

        assertThat(line.get("findings")).hasSize(20);
        assertThat(line.get("unchecked")).hasSize(20);
        assertThat(line.get("omitted").asInt()).isEqualTo(4);
    }

    @Test
    void timestampsFollowTheClockInBothDirections() {
        List<String> times = List.of(
                "2026-01-05T23:59:59.007Z",
                "2026-01-05T23:59:59.999Z",
                "2026-01-06T00:00:00.000Z",
                "2026-01-05T23:59:58.040Z");
        Iterator<String> clock = times.iterator();
        Timestamps timestamps = new Timestamps(() -> Instant.parse(clock.next()));

        assertThat(Stream.generate(timestamps::now).limit(times.size())).containsExactlyElementsOf(times);
    }

    @Test
    void metricsKeepEachFateOfARuleApart() {
        MeterRegistry registry = new SimpleMeterRegistry();
        ReviewMetrics metrics = new ReviewMetrics(registry);

        metrics.decided(decision(List.of(DENIAL, DENIAL), List.of(LOOKUP)), TOOK);
        metrics.decided(decision(List.of(SKIPPED), List.of(LOOKUP, CRASH)), TOOK);

        assertThat(count(registry, "reviews", "verdict", "denied", "dry_run", "false"))
                .isEqualTo(1);
        assertThat(count(registry, "findings", "severity", "deny", "waiver", "none"))
                .isEqualTo(2);
        assertThat(count(registry, "findings", "severity", "warn", "waiver", "skipped"))
                .isEqualTo(1);
        assertThat(count(registry, "unchecked", "rule", "b.rule", "cause", "lookup"))
                .isEqualTo(2);
        assertThat(count(registry, "unchecked", "rule", "b.rule", "cause", "crash"))
                .isEqualTo(1);
    }

    @Test
    void eventsRepeatTheFiveWorstLines() {
        List<String> reasons = new ArrayList<>();
        Observer events = new DecisionEvents((object, reason, note) -> reasons.add(reason));

        events.decided(decision(List.of(DENIAL, DENIAL, DENIAL, SKIPPED), List.of(LOOKUP, CRASH)), TOOK);

        assertThat(reasons)
                .containsExactly(
                        "PreflightDenied",
                        "PreflightDenied",
                        "PreflightDenied",
                        "PreflightWarning",
                        "PreflightNotChecked");
    }

    private static Decision decision(List<Finding> findings, List<Unchecked> unchecked) {
        AdmissionRequest request = new AdmissionRequest(Reviews.with(Reviews.create(CLUSTER.json()), "{uid: '1'}"));
        Verdict verdict = new Verdict(findings, unchecked, Mode.ENFORCE, Optional.empty(), Optional.empty());
        return new Decision(Phase.VALIDATE, request, CLUSTER, Json.array(), verdict, true);
    }

    private static String logged(Decision decision) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new DecisionLog(new PrintStream(out, false, US_ASCII)).decided(decision, TOOK);
        return out.toString(US_ASCII);
    }

    private static double count(MeterRegistry registry, String name, String... labels) {
        return registry.get("mysql.preflight." + name).tags(labels).counter().count();
    }
}
