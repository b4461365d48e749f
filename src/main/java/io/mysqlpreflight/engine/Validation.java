package io.mysqlpreflight.engine;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.model.Waiver;
import io.mysqlpreflight.operators.Operator;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The validating phase of one request. */
final class Validation {

    private final Engine engine;
    private final Policy policy;
    private final Operator operator;
    private final Request request;
    private final Manifest object;
    private final ClusterState cluster;
    private final Releases releases;
    private final Exemptions exemptions;
    private final Mode mode;

    Validation(Engine engine, Operator operator, Request request, ClusterState cluster) {
        this.engine = engine;
        this.policy = engine.policy();
        this.operator = operator;
        this.request = request;
        this.object = request.object();
        this.cluster = cluster;
        this.releases = new Releases(engine, operator, cluster);
        this.exemptions = new Exemptions(policy, request, releases);
        this.mode = policy.modeIn(object.namespace());
    }

    Verdict verdict() {
        if (exemptions.fromReview()) {
            return Verdict.unreviewed(mode, List.of());
        }
        if (SpecSize.isExcessive(request)) {
            String reason = "the spec has more than " + SpecSize.LIMIT + " values";
            return Verdict.unreviewed(mode, List.of(new Unchecked(Engine.WHOLE_REVIEW, reason, false)));
        }
        Release release = releases.actingOn(object);
        Review review = new Review(engine, operator, request, release, cluster);
        Prefetch.forRules(review);
        Outcome outcome = review.run();

        List<Finding> findings = new ArrayList<>();
        List<Findings.Report> denying = new ArrayList<>();
        for (Findings.Report report : outcome.reports()) {
            if (report.certain() && policy.actionFor(ruleOf(report)) == Policy.Action.DENY) {
                denying.add(report);
            } else {
                findings.add(report.finding().withSeverity(Severity.WARN));
            }
        }
        if (!denying.isEmpty()) {
            findings.addAll(decide(new Denials(denying), review, outcome));
        }
        boolean skipped = findings.stream().anyMatch(finding -> finding.waiver().equals(Optional.of(Waiver.SKIPPED)));
        return new Verdict(
                findings.stream().distinct().sorted(Finding.WORST_FIRST).toList(),
                outcome.unchecked().stream().distinct().toList(),
                mode,
                Optional.of(release),
                skipped ? Optional.of(SkipAnnotation.reasonOn(object)) : Optional.empty());
    }

    /** Cheap excuses come first, so that the reruns are made only for what would really be denied. */
    private List<Finding> decide(Denials denials, Review review, Outcome first) {
        exemptions.fromDenial(review.subject()).ifPresent(reason -> denials.waive(reason, report -> true));
        Optional<Outcome> stored = request.previous()
                .filter(before -> denials.anyStand())
                .map(review::of)
                .map(denials::rerun);
        stored.ifPresent(denials::waiveThoseNoWorseThan);
        waiveWhatDependsOnTheRelease(denials, review);
        if (policy.allowSkipAnnotation()) {
            Set<String> skipped = SkipAnnotation.rulesOn(object);
            denials.waive(
                    Waiver.SKIPPED, report -> skipped.contains(report.finding().rule()));
        }
        if (mode != Mode.ENFORCE && request.operation() != Request.Operation.AUDIT) {
            denials.waive(Waiver.NOT_ENFORCED, report -> true);
        }
        if (denials.anyStand()) {
            first.unchecked().addAll(confirm(denials, review, first, stored));
        }
        return denials.findings();
    }

    /** A denial rests on no cached answer and on no failed read. Returns what could not be checked. */
    private List<Unchecked> confirm(Denials denials, Review review, Outcome first, Optional<Outcome> stored) {
        List<Unchecked> gaps = new ArrayList<>();
        Optional<Outcome> live = cluster.uncached().map(review::in).map(denials::rerun);
        live.ifPresent(again -> {
            denials.waiveThoseNotRepeatedBy(again, Waiver.UNCONFIRMED);
            gaps.addAll(again.unchecked());
        });
        gaps.addAll(denials.waiveThoseOnFailedReads(live.orElse(first)));
        // A failed read may also have hidden that the stored object has the same fault.
        stored.map(denials::waiveThoseOnFailedReads).ifPresent(gaps::addAll);
        return gaps;
    }

    /** When the release is in doubt, a denial stands only if every release that it could be repeats it. */
    private void waiveWhatDependsOnTheRelease(Denials denials, Review review) {
        Release release = review.subject().release();
        if (!release.known()) {
            denials.waive(
                    Waiver.RELEASE_UNCERTAIN,
                    report -> !ruleOf(report).releases().isEmpty());
        }
        for (Release alternative : releases.alternativesTo(release)) {
            if (denials.anyStand()) {
                denials.waiveThoseNotRepeatedBy(denials.rerun(review.under(alternative)), Waiver.RELEASE_UNCERTAIN);
            }
        }
    }

    private static RuleInfo ruleOf(Findings.Report report) {
        return Catalogue.rule(report.finding().rule()).orElseThrow();
    }
}
