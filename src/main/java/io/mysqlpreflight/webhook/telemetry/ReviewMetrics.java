package io.mysqlpreflight.webhook.telemetry;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.webhook.admission.AdmissionRequest;
import io.mysqlpreflight.webhook.admission.Decision;
import io.mysqlpreflight.webhook.admission.Phase;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;

/** Counts decisions. No label takes its value from a request's text, so the number of series is bounded. */
public final class ReviewMetrics implements Observer {

    private static final Duration[] BUCKETS = LongStream.of(1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2000, 3000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Counters reviews;
    private final Counters findings;
    private final Counters unchecked;
    private final Counters refusals;
    private final Timer mutations;
    private final Timer validations;

    public ReviewMetrics(MeterRegistry registry) {
        reviews = new Counters(
                registry,
                "reviews",
                "Admission reviews answered",
                List.of("webhook", "kind", "operation", "verdict", "dry_run"));
        findings = new Counters(registry, "findings", "Findings reported", List.of("rule", "severity", "waiver"));
        unchecked = new Counters(registry, "unchecked", "Rules that reached no answer", List.of("rule", "cause"));
        refusals = new Counters(registry, "refused.requests", "Requests answered with an HTTP error", List.of("code"));
        mutations = duration(Phase.MUTATE, registry);
        validations = duration(Phase.VALIDATE, registry);
    }

    private static Timer duration(Phase phase, MeterRegistry registry) {
        return Timer.builder("mysql.preflight.review.duration")
                .description("From a request's headers to its decision")
                .tag("webhook", phase.toString())
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    @Override
    public void decided(Decision decision, Duration took) {
        Timer durations = decision.phase() == Phase.MUTATE ? mutations : validations;
        durations.record(took);
        AdmissionRequest request = decision.request();
        reviews.increment(
                decision.phase(),
                kindOf(decision.object()),
                request.operation(),
                decision.outcome(),
                request.isDryRun());
        for (Finding finding : decision.verdict().findings()) {
            findings.increment(finding.rule(), finding.severity(), Labels.waiver(finding));
        }
        for (Unchecked gap : decision.verdict().unchecked()) {
            unchecked.increment(gap.rule(), gap.crashed() ? "crash" : "lookup");
        }
    }

    public void refused(int status) {
        refusals.increment(status);
    }

    private static String kindOf(Manifest object) {
        return Catalogue.operatorOf(object).isPresent() ? object.kind() : "other";
    }
}
