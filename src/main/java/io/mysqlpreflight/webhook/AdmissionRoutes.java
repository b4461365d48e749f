package io.mysqlpreflight.webhook;

import io.mysqlpreflight.webhook.admission.Phase;
import io.mysqlpreflight.webhook.intake.Intake;
import io.mysqlpreflight.webhook.intake.Refusal;
import io.mysqlpreflight.webhook.warmup.WarmUp;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Arrays;
import org.jboss.logging.Logger;

/** The two routes that the API server calls. */
@Singleton
final class AdmissionRoutes {

    private static final Logger LOG = Logger.getLogger(AdmissionRoutes.class);

    private final Intake intake;
    private final Reviewers reviewers;
    private final ServingState serving;

    AdmissionRoutes(Vertx vertx, Reviewers reviewers, ServingState serving) {
        this.intake = new Intake(vertx);
        this.reviewers = reviewers;
        this.serving = serving;
    }

    void addTo(@Observes Router router) {
        for (Phase phase : Phase.values()) {
            router.post("/" + phase).handler(call -> review(phase, call.request()));
        }
    }

    private void review(Phase phase, HttpServerRequest request) {
        long arrival = System.nanoTime();
        Reviewer reviewer = reviewers.forPass(request.getHeader(WarmUp.PASS_HEADER));
        intake.accept(request, json -> reviewer.answer(phase, json, arrival))
                .onComplete(review -> answer(request.response(), review), failure -> fail(request.response(), failure));
    }

    private void answer(HttpServerResponse response, String review) {
        if (serving.isStopping()) {
            // Leaving the Service's endpoints does not end the API server's open connections; this moves them on.
            response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        }
        response.putHeader(HttpHeaders.CONTENT_TYPE, HttpHeaderValues.APPLICATION_JSON)
                .end(review);
    }

    private void fail(HttpServerResponse response, Throwable failure) {
        Refusal refusal = failure instanceof Refusal known ? known : internalError(failure);
        reviewers.metrics().refused(refusal.status());
        if (refusal.status() == Refusal.BUSY) {
            response.putHeader("Retry-After", "1");
        }
        response.setStatusCode(refusal.status())
                .putHeader(HttpHeaders.CONTENT_TYPE, "text/plain;charset=UTF-8")
                .end(refusal.reason() + "\n");
    }

    private static Refusal internalError(Throwable defect) {
        // The exception's message could quote the request.
        LOG.errorf("A review failed: %s at %s", defect.getClass().getName(), Arrays.toString(defect.getStackTrace()));
        return new Refusal(HttpResponseStatus.INTERNAL_SERVER_ERROR.code(), "internal error");
    }
}
