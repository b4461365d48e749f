package io.mysqlpreflight.cli.audit;

import io.mysqlpreflight.cli.console.Table;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Release;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One row for each cluster. */
final class AuditTable {

    private static final String NOTHING = "-";

    private AuditTable() {}

    /**
     * Empty if there are no clusters.
     *
     * @param upgrade the versions that the findings are new on; empty for a plain audit
     */
    static Optional<Table> of(List<Assessment> assessments, String upgrade, Instant now) {
        String prefix = upgrade.isEmpty() ? "" : "NEW-";
        Table table = new Table(
                "NAMESPACE", "NAME", "OPERATOR", prefix + "DENY", prefix + "WARN", "BACKUP", "AGE", "RESTORE", "WORST");
        for (Assessment assessment : assessments) {
            List<Finding> findings = assessment.findings();
            long denials = findings.stream().filter(Finding::denies).count();
            Restorability restore = assessment.restorability();
            table.row(
                    assessment.cluster().namespace(),
                    assessment.cluster().name(),
                    assessment.release().map(AuditTable::describe).orElse(NOTHING),
                    Long.toString(denials),
                    Long.toString(findings.size() - denials),
                    restore.backup().map(Backup::name).orElse(NOTHING),
                    restore.backup()
                            .flatMap(Restorability::timeOf)
                            .map(time -> Restorability.age(time, now) + (restore.stale() ? " (stale)" : ""))
                            .orElse(NOTHING),
                    restore.outlook().toString(),
                    assessment.allFindings().stream()
                            .findFirst()
                            .map(Finding::rule)
                            .orElse(NOTHING));
        }
        return assessments.isEmpty() ? Optional.empty() : Optional.of(table);
    }

    private static String describe(Release release) {
        return release.operator() + " " + release + (release.isCertain() ? "" : "?");
    }
}
