package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Map;

/** Some containers beside the server run heavy programs, and are killed under a limit that would suit a sidecar. */
final class HelperMemory implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "resources.helper-memory",
                    "A container that the operator adds to run mysqld, MySQL Shell or XtraBackup has too low a memory limit for it.",
                    "The container is killed for lack of memory, so the cluster never forms or its backups fail.",
                    "Raise that container's limit, which may be the default of a LimitRange.")
            .on("innodb")
            .on("ps");

    private static final long LEAST_FOR_A_TOOL = 128_000_000;

    private record Helper(String container, String program, long least, String enough) {}

    private static final Map<String, List<Helper>> BY_OPERATOR = Map.of(
            "innodb",
            List.of(
                    new Helper("initmysql", "mysqld", MemoryTooSmall.LEAST, "1Gi"),
                    new Helper("initconf", "MySQL Shell", LEAST_FOR_A_TOOL, "512Mi"),
                    new Helper("sidecar", "MySQL Shell", LEAST_FOR_A_TOOL, "512Mi")),
            "ps",
            List.of(new Helper("xtrabackup", "XtraBackup", LEAST_FOR_A_TOOL, "512Mi")));

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        PodFootprint pod = footprint.pods().get(0);
        String server = footprint.database().mysql().container();
        if (MemoryTooSmall.limitBelow(MemoryTooSmall.LEAST, pod, server).isPresent()) {
            return; // The server's own limit is the first thing to mend, and often has the same source.
        }
        for (Helper helper :
                BY_OPERATOR.getOrDefault(footprint.database().release().operator(), List.of())) {
            MemoryTooSmall.limitBelow(helper.least(), pod, helper.container())
                    .ifPresent(limit -> out.at(limit.field())
                            .subject(helper.container())
                            .magnitude((double) -limit.amount())
                            .problem(
                                    "container %s runs %s under a memory limit of %s, and is likely to be killed",
                                    helper.container(), helper.program(), limit)
                            .fix("Give it a limit of %s or more", helper.enough()));
        }
    }
}
