package io.mysqlpreflight.engine;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Waves;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.operators.Operator;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleSet;
import io.mysqlpreflight.stamps.FingerprintKeys;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One request as one release would see it in one view of the cluster: the subject, and its rules' context. */
final class Review implements Context {

    private final Engine engine;
    private final Operator operator;
    private final Request request;
    private final Release release;
    private final ClusterState view;
    private final ClusterState cluster;
    private final Subject subject;
    private final Optional<Database> before;
    private final Dependencies dependencies = new Dependencies();

    Review(Engine engine, Operator operator, Request request, Release release, ClusterState cluster) {
        this(engine, operator, request, subjectOf(operator, request.object(), release), cluster);
    }

    private Review(Engine engine, Operator operator, Request request, Subject subject, ClusterState view) {
        this.engine = engine;
        this.operator = operator;
        this.request = request;
        this.release = subject.release();
        this.view = view;
        this.cluster = new FailedReads(view, dependencies::readFailed);
        this.subject = subject;
        this.before = request.previous()
                .filter(old -> subject instanceof Database)
                .map(old -> operator.database(old, release));
    }

    static Subject subjectOf(Operator operator, Manifest object, Release release) {
        if (operator.identity().cluster().describes(object)) {
            return operator.database(object, release);
        }
        return operator.identity().backup().describes(object)
                ? operator.recovery().backup(object, release)
                : operator.recovery().restore(object, release).orElseThrow();
    }

    Subject subject() {
        return subject;
    }

    /** The same request, were the operator another release. */
    Review under(Release other) {
        return new Review(engine, operator, request, other, view);
    }

    Review in(ClusterState other) {
        return new Review(engine, operator, request, subject, other);
    }

    /** The stored object, as it stands. */
    Review of(Manifest stored) {
        return new Review(engine, operator, Request.audit(stored), release, view);
    }

    /** Runs every rule that applies. One that throws reports no finding, and any whose read fails is "not checked". */
    Outcome run() {
        return run(Catalogue.rulesFor(release, engine.policy()));
    }

    Outcome runOnly(Set<String> ids) {
        return run(Catalogue.rulesFor(release, engine.policy()).where(rule -> ids.contains(rule.id())));
    }

    private Outcome run(RuleSet rules) {
        if (subject instanceof Database database) {
            return run(rules.databases(), database);
        }
        return subject instanceof Backup backup
                ? run(rules.backups(), backup)
                : run(rules.restores(), (Restore) subject);
    }

    private <S extends Subject> Outcome run(List<Rule<? super S>> rules, S typed) {
        Outcome outcome = new Outcome();
        cluster.overlap(rules, rule -> {
            dependencies.beginRule();
            try {
                rule.check(typed, this, new Findings(rule, outcome.reports(), outcome.unchecked()));
            } catch (Waves.PutOff toRunAgain) {
                outcome.withdraw(rule.info().id());
                throw toRunAgain;
            } catch (RuntimeException | StackOverflowError defect) {
                outcome.withdraw(rule.info().id());
                outcome.unchecked().add(crash(rule.info().id(), defect));
            }
            for (String reason : dependencies.failedReads()) {
                outcome.readFailed(rule.info().id(), reason);
            }
        });
        return outcome;
    }

    /** Says where, and leaves out the exception's message, which could quote a Secret. */
    static Unchecked crash(String rule, Throwable defect) {
        String place = Stream.of(defect.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("io.mysqlpreflight."))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return new Unchecked(rule, "internal error: " + defect.getClass().getSimpleName() + place, true);
    }

    @Override
    public ClusterState cluster() {
        return cluster;
    }

    @Override
    public Kind kind() {
        return operator.identity().kindOf(request.object()).orElseThrow();
    }

    @Override
    public boolean isNew() {
        return request.operation() == Request.Operation.CREATE;
    }

    @Override
    public Optional<Database> before() {
        return before;
    }

    @Override
    public Lookup<Database> database(String name) {
        return dependencies.once(
                name, () -> named(operator.identity().cluster(), name).map(found -> operator.database(found, release)));
    }

    @Override
    public Lookup<Backup> backup(String name) {
        return named(operator.identity().backup(), name)
                .map(found -> operator.recovery().backup(found, release));
    }

    private Lookup<Manifest> named(Kind kind, String name) {
        return name.isEmpty() ? Lookup.absent() : cluster.get(kind, subject.namespace(), name);
    }

    @Override
    public Lookup<List<Backup>> backups() {
        return cluster.list(operator.identity().backup(), subject.namespace())
                .map(all -> all.stream()
                        .map(found -> operator.recovery().backup(found, release))
                        .toList());
    }

    @Override
    public Lookup<List<Restore>> restores() {
        return operator.identity()
                .restore()
                .map(kind -> cluster.list(kind, subject.namespace()))
                .orElseGet(() -> Lookup.found(List.of()))
                .map(all -> all.stream()
                        .flatMap(found -> operator.recovery().restore(found, release).stream())
                        .toList());
    }

    @Override
    public List<Finding> findingsOn(Database stored) {
        return new Review(engine, operator, Request.audit(stored.manifest()), stored, cluster)
                .run().reports().stream().map(Findings.Report::finding).toList();
    }

    @Override
    public FingerprintKeys fingerprintKeys() {
        return engine.keys();
    }

    @Override
    public Instant now() {
        return engine.clock().instant();
    }

    @Override
    public <T> T shared(Class<T> type, Supplier<T> work) {
        return dependencies.once(type, work);
    }
}
