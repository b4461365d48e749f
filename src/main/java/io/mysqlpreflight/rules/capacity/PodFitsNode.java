package io.mysqlpreflight.rules.capacity;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.scheduling.Group;
import io.mysqlpreflight.cluster.scheduling.Placement;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.BitSet;
import java.util.List;

/** A pod that requests more than any node has free stays Pending with "Insufficient cpu" or "Insufficient memory". */
final class PodFitsNode implements ShortageRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "capacity.pod-fits-node",
            "A pod, with every container that the operator adds, requests more than any eligible node has free.",
            "The pods stay Pending with \"Insufficient cpu\" or \"Insufficient memory\".",
            "Lower the request to the figure given, or add larger nodes. `mysql-preflight plan` shows every container.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Diagnosis diagnosis, Findings out) {
        diagnosis.shortages(Diagnosis.Cause.POD_SIZE).forEach(shortage -> report(shortage, diagnosis, out));
        diagnosis.jobs().forEach(job -> checkJob(job, diagnosis.layout(), out));
    }

    private static void report(Diagnosis.Shortage shortage, Diagnosis diagnosis, Findings out) {
        Placement placement = shortage.placement();
        Group group = shortage.first();
        WhatIf whatIf = new WhatIf(placement);
        List<String> scarce = whatIf.scarce(List.of(group.withCount(1).withConstraints(List.of())));
        BitSet otherwiseFit = placement.nodesWithRoom(
                WhatIf.without(shortage.groups(), scarce).get(0));
        out.at(group.pod().mainRequest(scarce.get(0)))
                .subject(group.component())
                .magnitude((double) group.request().get(scarce.get(0))
                        * group.pod().workload().size())
                .problem(
                        "%s needs %s; 0 of %s have room%s",
                        group.component(),
                        Phrases.needs(group.pod(), scarce),
                        Phrases.eligibleNodes(placement, group),
                        Phrases.mostFree("the best", placement, otherwiseFit, group.pod(), scarce))
                .fix(
                        "%s, or add larger nodes",
                        whatIf.lowerRequests(shortage.groups(), diagnosis.bystanders(placement))
                                .orElse("Lower the requests"));
    }

    /** A Job runs later, when other room may be free, so it is held only against the size of the nodes. */
    private static void checkJob(Diagnosis.Job job, Layout layout, Findings out) {
        Amounts requests = job.pod().requests();
        BitSet eligible = job.eligible();
        Amounts largest = Amounts.NONE;
        for (int node = eligible.nextSetBit(0); node >= 0; node = eligible.nextSetBit(node + 1)) {
            Amounts allocatable = layout.node(node).allocatable();
            if (allocatable.covers(requests)) {
                return;
            }
            largest = largest.covers(allocatable) ? largest : largest.max(allocatable);
        }
        for (String resource : requests.resources()) {
            if (!eligible.isEmpty() && requests.get(resource) > largest.get(resource)) {
                reportJob(job.pod(), resource, largest.get(resource), out);
            }
        }
    }

    private static void reportJob(PodFootprint job, String resource, long largest, Findings out) {
        out.at(job.mainRequest(resource))
                .subject(job.component())
                .magnitude((double) job.requests().get(resource))
                .problem(
                        "the %s pod needs %s, but the largest eligible node offers %s",
                        job.component(),
                        Phrases.needs(job, List.of(resource)),
                        Phrases.units(job, resource).show(largest))
                .fix("Lower the request or add a larger node");
    }
}
