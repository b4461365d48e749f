package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Figure;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;

/** mysqld under a low memory limit is killed while it initialises, and then again on every restart. */
final class MemoryTooSmall implements FootprintRule {

    /** MySQL's default configuration is made to start on a machine of about this size. */
    static final long LEAST = 512_000_000;

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.memory-too-small",
            "The memory limit of mysqld, which may be the default of a LimitRange, is under 512M.",
            "mysqld is killed for lack of memory while it initialises or under its first load.",
            "Set a memory limit of 1Gi or more on the server's container.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        String server = footprint.database().mysql().container();
        for (PodFootprint pod : footprint.pods()) {
            Workload.Role role = pod.workload().role();
            if (role == Workload.Role.DATABASE || role == Workload.Role.READ_REPLICA) {
                limitBelow(LEAST, pod, server)
                        .ifPresent(limit -> out.at(limit.field())
                                .magnitude((double) -limit.amount())
                                .problem(
                                        "mysqld gets a memory limit of %s, and is likely to be killed while it starts",
                                        limit)
                                .fix("Give container %s a memory limit of 1Gi or more", server));
            }
        }
    }

    /** A container's memory limit if it is too low, and yet not so low that it is a slip of the unit. */
    static Optional<Figure> limitBelow(long least, PodFootprint pod, String container) {
        return pod.container(container)
                .flatMap(found -> found.limit(Amounts.MEMORY))
                .filter(limit -> limit.amount() > 0 && limit.amount() < least && !UnitSlip.reports(limit));
    }
}
