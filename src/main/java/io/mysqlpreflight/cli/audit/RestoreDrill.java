package io.mysqlpreflight.cli.audit;

import io.mysqlpreflight.cli.report.RuleBook;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.model.Waiver;
import io.mysqlpreflight.operators.Operator;
import io.mysqlpreflight.rules.RuleInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds a cluster's newest successful backup, and puts a restore of it to the same rules as a real one. */
record RestoreDrill(Engine engine, Duration maxBackupAge, Database database, ClusterState cluster) {

    Restorability run() {
        Operator operator = Catalogue.operator(database.release().operator()).orElseThrow();
        Lookup<List<Manifest>> backups = cluster.list(operator.identity().backup(), database.namespace());
        if (backups.isUnknown()) {
            return Restorability.unknown(backups.whyUnknown().orElseThrow());
        }
        return backups.value().orElseThrow().stream()
                .filter(manifest -> !manifest.isTerminating())
                .map(manifest -> operator.recovery().backup(manifest, database.release()))
                .filter(backup -> backup.state() == Backup.State.SUCCEEDED
                        && backup.cluster().text().equals(database.name()))
                .max(Comparator.comparing(backup -> Restorability.timeOf(backup).orElse(Instant.MIN)))
                .map(newest -> restore(newest, operator.recovery().restoreOf(newest, database)))
                .orElseGet(this::withoutBackup);
    }

    private Restorability withoutBackup() {
        Finding finding = warning(RuleBook.NO_BACKUP, database.name() + " has no successful backup");
        return new Restorability(Restorability.Outlook.NO_BACKUP, Optional.empty(), false, List.of(finding), List.of());
    }

    private Restorability restore(Backup backup, Optional<Manifest> restore) {
        Optional<Finding> stale = staleness(backup);
        List<Finding> findings = new ArrayList<>(stale.stream().toList());
        if (restore.isEmpty()) {
            // Oracle's operator restores a dump into a new cluster, and there is no manifest of that one to judge.
            return new Restorability(
                    Restorability.Outlook.NOT_CHECKED, Optional.of(backup), stale.isPresent(), findings, List.of());
        }
        Verdict verdict = engine.validate(Request.create(restore.get(), ""), cluster);
        List<Finding> obstacles = verdict.findings().stream()
                .map(finding -> onTheCluster(finding, backup))
                .toList();
        findings.addAll(obstacles);
        return new Restorability(
                outlook(obstacles, verdict.unchecked()),
                Optional.of(backup),
                stale.isPresent(),
                findings,
                verdict.unchecked());
    }

    private static Restorability.Outlook outlook(List<Finding> obstacles, List<Unchecked> unchecked) {
        if (!obstacles.isEmpty()) {
            return obstacles.stream().anyMatch(Finding::denies)
                    ? Restorability.Outlook.WOULD_FAIL
                    : Restorability.Outlook.AT_RISK;
        }
        return unchecked.stream().anyMatch(RestoreDrill::couldHaveDenied)
                ? Restorability.Outlook.NOT_CHECKED
                : Restorability.Outlook.RESTORABLE;
    }

    /** The schema rules do not count: the Restore's text is ours. */
    private static boolean couldHaveDenied(Unchecked unchecked) {
        return Catalogue.rule(unchecked.rule())
                .map(rule -> rule.severity() == Severity.DENY && !rule.topic().equals("schema"))
                .orElse(true);
    }

    private Optional<Finding> staleness(Backup backup) {
        Instant now = engine.clock().instant();
        return Restorability.timeOf(backup)
                .filter(time -> time.plus(maxBackupAge).isBefore(now))
                .map(time -> warning(
                        RuleBook.STALE_BACKUP,
                        "the newest successful backup, " + backup.name() + ", is " + Restorability.age(time, now)
                                + " old"));
    }

    /** The Restore exists only here, so its paths would mean nothing. A restore fails whatever the rollout's mode. */
    private Finding onTheCluster(Finding finding, Backup backup) {
        boolean onlyUnenforced = finding.waiver().equals(Optional.of(Waiver.NOT_ENFORCED));
        return new Finding(
                finding.rule(),
                onlyUnenforced ? Severity.DENY : finding.severity(),
                backupSection(),
                "if backup " + backup.name() + " were restored today: " + finding.message(),
                finding.fix(),
                onlyUnenforced ? Optional.empty() : finding.waiver());
    }

    private Finding warning(RuleInfo rule, String problem) {
        // A finding's fix has no full stop.
        String fix = rule.remedy().substring(0, rule.remedy().length() - 1);
        return new Finding(rule.id(), rule.severity(), backupSection(), problem, fix, Optional.empty());
    }

    private FieldPath backupSection() {
        return database.backups().block().path();
    }
}
