package io.mysqlpreflight.engine;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.files.Submission;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Patch;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.stamps.FingerprintKeys;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The one implementation behind the webhook and the command line. It is immutable and safe to share. It never throws
 * on a manifest, and lets through objects that belong to no operator.
 *
 * @param givenReleases by operator id; these outrank whatever the cluster shows
 */
public record Engine(Policy policy, FingerprintKeys keys, Map<String, Version> givenReleases, Clock clock) {

    /** Stands in for a rule id when a whole review could not be made. */
    public static final String WHOLE_REVIEW = "engine.review";

    public static Engine standard() {
        return new Engine(Policy.STANDARD, FingerprintKeys.NONE, Map.of(), Clock.systemUTC());
    }

    public Engine with(Policy other) {
        return new Engine(other, keys, givenReleases, clock);
    }

    public Engine with(FingerprintKeys other) {
        return new Engine(policy, other, givenReleases, clock);
    }

    public Engine withReleases(Map<String, Version> other) {
        return new Engine(policy, keys, Map.copyOf(other), clock);
    }

    /** Defaults, then validates, as an API server with both webhooks does. */
    public Admission admit(Request request, ClusterState cluster) {
        Patch patch = mutate(request, cluster);
        Manifest defaulted = Submission.withStatusOf(request.previous(), patch.result());
        return new Admission(patch, validate(request.withObject(defaulted), cluster));
    }

    /** The defaults of a cluster, the stamp of a backup, or a note of the status that a restore came with. */
    public Patch mutate(Request request, ClusterState cluster) {
        try {
            return Catalogue.operatorOf(request.object())
                    .map(operator -> new Mutation(this, operator, request, cluster).patch())
                    .orElseGet(() -> new Patch(request.object()));
        } catch (RuntimeException | StackOverflowError defect) {
            // Going without defaults harms nothing, and validation reports an adapter that fails.
            return new Patch(request.object());
        }
    }

    public Verdict validate(Request request, ClusterState cluster) {
        Mode mode = policy.modeIn(request.object().namespace());
        try {
            return Catalogue.operatorOf(request.object())
                    .map(operator -> new Validation(this, operator, request, cluster).verdict())
                    .orElseGet(() -> Verdict.unreviewed(mode, List.of()));
        } catch (RuntimeException | StackOverflowError defect) {
            return Verdict.unreviewed(mode, List.of(Review.crash(WHOLE_REVIEW, defect)));
        }
    }

    /** The model of a cluster, backup or restore, for the release that will act on it. */
    public Optional<Subject> read(Manifest object, ClusterState cluster) {
        return Catalogue.operatorOf(object)
                .map(operator ->
                        Review.subjectOf(operator, object, new Releases(this, operator, cluster).actingOn(object)));
    }
}
