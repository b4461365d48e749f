package io.mysqlpreflight.webhook.telemetry;

import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.webhook.admission.Decision;
import io.mysqlpreflight.webhook.admission.Lines;
import java.time.Duration;

/** Repeats a verdict as Events on the object, since Argo CD and Flux do not show admission warnings. */
public record DecisionEvents(Sink sink) implements Observer {

    private static final int MAX_PER_REVIEW = 5;

    /** Must not block. */
    @FunctionalInterface
    public interface Sink {
        void submit(Manifest object, String reason, String note);
    }

    @Override
    public void decided(Decision decision, Duration took) {
        if (decision.request().isDryRun()) {
            return;
        }
        int left = MAX_PER_REVIEW;
        for (Finding finding : decision.verdict().findings()) {
            if (left-- == 0) {
                return;
            }
            sink.submit(
                    decision.object(), finding.denies() ? "PreflightDenied" : "PreflightWarning", Lines.of(finding));
        }
        for (String line : Lines.notChecked(decision.verdict().unchecked())) {
            if (left-- == 0) {
                return;
            }
            sink.submit(decision.object(), "PreflightNotChecked", line);
        }
    }
}
