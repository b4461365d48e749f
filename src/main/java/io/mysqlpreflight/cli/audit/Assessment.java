package io.mysqlpreflight.cli.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.cli.report.Result;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Unchecked;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an audit found out about one cluster.
 *
 * @param findings on the cluster itself; those on restoring it are in {@code restorability}
 */
record Assessment(
        Manifest cluster,
        Optional<Release> release,
        List<Finding> findings,
        List<Unchecked> unchecked,
        Restorability restorability) {

    /** This assessment, less the faults that another one found as well. */
    Assessment newSince(Assessment today) {
        Restorability restore = new Restorability(
                restorability.outlook(),
                restorability.backup(),
                restorability.stale(),
                added(today.restorability.findings(), restorability.findings()),
                restorability.unchecked());
        return new Assessment(cluster, release, added(today.findings, findings), unchecked, restore);
    }

    /** Messages name releases, so findings are paired by their text where it is the same, and else by rule and field. */
    private static List<Finding> added(List<Finding> before, List<Finding> after) {
        List<Finding> unpaired = new ArrayList<>(before);
        List<Finding> added = new ArrayList<>(after);
        added.removeIf(unpaired::remove);
        added.removeIf(finding -> unpaired.stream()
                .filter(old -> old.rule().equals(finding.rule()) && old.field().equals(finding.field()))
                .filter(old -> !finding.denies() || old.denies() || old.waiver().isPresent())
                .findFirst()
                .map(unpaired::remove)
                .orElse(false));
        return added;
    }

    /** Those on the cluster and on restoring it, worst first. */
    List<Finding> allFindings() {
        return Stream.concat(findings.stream(), restorability.findings().stream())
                .sorted(Finding.WORST_FIRST)
                .toList();
    }

    Result result() {
        ObjectNode extras = Json.object();
        release.ifPresent(acting -> extras.put("operator", acting.operator()).put("release", acting.toString()));
        extras.set("restorability", restorability.json());
        return new Result(
                cluster.kind(),
                cluster.namespace(),
                cluster.name(),
                Request.Operation.AUDIT,
                allFindings(),
                Stream.concat(unchecked.stream(), restorability.unchecked().stream())
                        .distinct()
                        .toList(),
                Json.array(),
                Optional.empty(),
                List.of(),
                extras);
    }
}
