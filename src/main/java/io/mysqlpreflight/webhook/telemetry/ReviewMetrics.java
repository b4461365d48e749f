package io.mysqlpreflight.webhook.telemetry;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.webhook.admission.AdmissionRequest;
import io.mysqlpreflight.webhook.admission.Decision;
import io.mysqlpreflight.webhook.admission.Phase;
import java.time.Duration;
import java.util.stream.LongStream;

/** Counts decisions. No label takes its value from a request's text, so the number of series is bounded. */
public final class ReviewMetrics implements Observer {

    private static final Duration[] BUCKETS = LongStream.of(1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2000, 3000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Counters<ReviewSeries> reviews;
    private final Counters<FindingSeries> findings;
    private final Counters<String> failedLookups;
    private final Counters<String> crashes;
    private final Counters<Integer> refusals;
    private final Timer mutations;
    private final Timer validations;

    public ReviewMetrics(MeterRegistry registry) {
        reviews = new Counters<>(registry, "reviews", "Admission reviews answered", ReviewSeries::labels);
        findings = new Counters<>(registry, "findings", "Findings reported", FindingSeries::labels);
        failedLookups = unchecked("lookup", registry);
        crashes = unchecked("crash", registry);
        refusals = new Counters<>(
                registry,
                "refused.requests",
                "Requests answered with an HTTP error",
                status -> Tags.of("code", status.toString()));
        mutations = duration(Phase.MUTATE, registry);
        validations = duration(Phase.VALIDATE, registry);
    }

    private static Counters<String> unchecked(String cause, MeterRegistry registry) {
        return new Counters<>(
                registry, "unchecked", "Rules that reached no answer", rule -> Tags.of("cause", cause, "rule", rule));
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
        reviews.increment(ReviewSeries.of(decision));
        for (Finding finding : decision.verdict().findings()) {
            findings.increment(new FindingSeries(finding.rule(), finding.severity(), Labels.waiver(finding)));
        }
        for (Unchecked gap : decision.verdict().unchecked()) {
            Counters<String> byRule = gap.crashed() ? crashes : failedLookups;
            byRule.increment(gap.rule());
        }
    }

    public void refused(int status) {
        refusals.increment(status);
    }

    private record ReviewSeries(Phase phase, String kind, String operation, String verdict, boolean dryRun) {

        static ReviewSeries of(Decision decision) {
            AdmissionRequest request = decision.request();
            boolean ours = Catalogue.operatorOf(decision.object()).isPresent();
            String kind = ours ? decision.object().kind() : "other";
            return new ReviewSeries(
                    decision.phase(), kind, request.operation(), decision.outcome(), request.isDryRun());
        }

        Tags labels() {
            return Tags.of("webhook", phase.toString(), "kind", kind, "operation", operation)
                    .and("verdict", verdict, "dry_run", Boolean.toString(dryRun));
        }
    }

    private record FindingSeries(String rule, Severity severity, String waiver) {

        Tags labels() {
            return Tags.of("rule", rule, "severity", severity.toString(), "waiver", waiver);
        }
    }
}
