package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.LimitRanges;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.HashSet;
import java.util.Set;

/** The API server refuses a pod or a claim that breaks a LimitRange, even in a container that the operator added. */
final class OutsideLimitRange implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "resources.limit-range",
            "A container, pod or volume is outside the minimum, maximum or limit-to-request ratio of a LimitRange.",
            "The API server refuses the pods or claims. For a Job, or a figure that is merely missing, this warns.",
            "Bring the figure within the bounds, or change the LimitRange.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        footprint.limitRangesUnknown().ifPresent(out::skipped);
        Set<String> reported = new HashSet<>();
        for (LimitRanges.Bounds bounds : footprint.limitRanges().bounds()) {
            for (PodFootprint pod : footprint.pods()) {
                boolean runs = pod.workload().runsAllTheTime() && pod.workload().size() > 0;
                for (Measured measured : Measured.partsOf(pod, bounds.type())) {
                    for (BoundsCheck.Fault fault : BoundsCheck.faultsOf(measured, bounds)) {
                        if (reported.add(fault.field() + " " + bounds.type())) {
                            report(fault, measured, bounds, runs && measured.isCertain(footprint.limitRanges()), out);
                        }
                    }
                }
            }
        }
    }

    private static void report(
            BoundsCheck.Fault fault, Measured measured, LimitRanges.Bounds bounds, boolean certain, Findings out) {
        out.at(fault.field())
                .subject(bounds.limitRange() + " " + bounds.type())
                .magnitude(fault.excess())
                .certainIf(certain && fault.stated())
                .problem(
                        "%s %s in LimitRange \"%s\", so the API server refuses it",
                        measured.what(), fault.problem(), bounds.limitRange())
                .fix("%s", fault.fix());
    }
}
