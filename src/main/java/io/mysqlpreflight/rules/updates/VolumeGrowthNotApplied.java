package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;

/**
 * Whoever raises a volume's size is usually short of space, and needs to know at once that none is coming. It never
 * denies, because this edit is the first step of Percona's documented way to resize by hand.
 */
final class VolumeGrowthNotApplied implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "updates.volume-growth",
            "A volume's requested size is raised, but the operator will not resize it.",
            "The volumes keep their size. Where the operator passes the change to the StatefulSet, every reconcile fails until that is recreated.",
            "Turn on the operator's volume expansion, or raise the request of each claim yourself.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        for (VolumeChange change : VolumeChange.between(before, after)) {
            if (change.grows()
                    && change.after().growth() != DataVolume.Growth.RESIZES
                    && !isCatchingUp(change, after, context)) {
                report(change, out);
            }
        }
    }

    /** Claims that have the size already were grown by hand. */
    private static boolean isCatchingUp(VolumeChange change, Database database, Context context) {
        Quantity size = change.after().size().quantity().orElseThrow();
        return change.claimsIn(database, context)
                .flatMap(Claims::smallestRequest)
                .filter(request -> !size.isAbove(request))
                .isPresent();
    }

    private static void report(VolumeChange change, Findings out) {
        DataVolume volume = change.after();
        boolean fails = volume.growth() == DataVolume.Growth.FAILS;
        Findings.Draft finding = out.at(volume.size())
                .problem(
                        "goes from %s up to %s, but the operator will not resize the volumes%s",
                        change.before().size().text(),
                        volume.size().text(),
                        fails ? ", and every reconcile fails on the StatefulSet" : "");
        if (volume.growth() == DataVolume.Growth.SWITCHED_OFF) {
            finding.fix("Set %s to true", volume.growthSwitch());
        } else {
            finding.fix(
                    "Raise the request of each %s-%s-* claim itself%s",
                    volume.name(),
                    change.workload().name().text(),
                    fails ? ", and delete the StatefulSet with --cascade=orphan" : "");
        }
    }
}
