package io.mysqlpreflight.engine;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.model.Waiver;
import io.mysqlpreflight.operators.Installation;
import java.util.Optional;

/** The requests that are never stopped, whatever they hold. */
record Exemptions(Policy policy, Request request, Releases releases) {

    /** Whether the request is let through with no rule run. */
    boolean fromReview() {
        if (request.object().isTerminating() || policy.exemptUsers().contains(request.username())) {
            return true;
        }
        // A misspelt field is pruned before admission, so a change of the applied text is all that shows of it.
        return request.previous()
                .filter(before -> isOperator() || (hasSameSpec(before) && hasSameAppliedText(before)))
                .isPresent();
    }

    /** Why every finding only warns, if it does. */
    Optional<Waiver> fromDenial(Subject subject) {
        if (request.previous().filter(this::hasSameSpec).isPresent()) {
            return Optional.of(Waiver.SPEC_UNCHANGED);
        }
        if (subject instanceof Backup backup && (backup.scheduled() || isOperator())) {
            return Optional.of(Waiver.SCHEDULED);
        }
        // Velero's labels stay on the object for good, and must not excuse its later updates.
        boolean replay = request.operation() == Request.Operation.CREATE
                && request.object().isReplayed();
        return replay && !(subject instanceof Restore) ? Optional.of(Waiver.REPLAYED) : Optional.empty();
    }

    private boolean hasSameSpec(Manifest before) {
        return Json.same(before.spec().json(), request.object().spec().json());
    }

    private boolean hasSameAppliedText(Manifest before) {
        String text = request.object().annotation(Manifest.LAST_APPLIED).text();
        if (text.equals(before.annotation(Manifest.LAST_APPLIED).text())) {
            return true;
        }
        Optional<JsonNode> applied = appliedSpec(request.object());
        return applied.isEmpty() || applied.equals(appliedSpec(before));
    }

    private static Optional<JsonNode> appliedSpec(Manifest object) {
        return object.lastApplied().map(applied -> applied.spec().json());
    }

    private boolean isOperator() {
        String user = request.username();
        if (!user.startsWith(Installation.SERVICE_ACCOUNT)) {
            return false;
        }
        String account = user.substring(user.lastIndexOf(':') + 1);
        return releases.operator().identity().usualAccount().matcher(account).matches()
                || releases.installations(request.object().namespace()).stream()
                        .anyMatch(copy -> copy.username().equals(user));
    }
}
