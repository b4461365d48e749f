package io.mysqlpreflight.rules.placement;

import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** A pod that names a scheduler which is not running stays Pending without a single event. */
final class UnknownScheduler implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "placement.unknown-scheduler",
            "A pod names a scheduler that has bound no pod and that no running pod is named after.",
            "The pods stay Pending, and no event says why.",
            "Remove schedulerName, or start that scheduler.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (NamedInPods.Use use : NamedInPods.at("schedulerName", database)) {
            if (!runsInControlPlane(use.name())) {
                out.known(context.cluster().fleet()).ifPresent(fleet -> check(use, fleet, out));
            }
        }
    }

    /** GKE's own scheduler also answers to names of its own. */
    private static boolean runsInControlPlane(String scheduler) {
        return scheduler.equals("default-scheduler") || scheduler.startsWith("gke.io/");
    }

    private static void check(NamedInPods.Use use, Fleet fleet, Findings out) {
        String scheduler = use.name();
        if (!fleet.hasPods()) {
            out.skipped("no running pod shows which schedulers there are");
        } else if (!fleet.showsSignOf(scheduler)) {
            out.at(use.field())
                    .problem(
                            "nothing shows that a scheduler \"%s\" is running; without it the %s pods stay Pending with no event",
                            scheduler, use.workload().component())
                    .fix("Remove the field or start that scheduler");
        }
    }
}
