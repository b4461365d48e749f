package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.manifest.VersionRange;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.Optional;

/** Kubernetes cannot shrink a claim, and an operator that is asked to fails on every reconcile. */
final class VolumeShrunk implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "updates.volume-shrunk",
            "A volume's requested size is lowered.",
            "Claims cannot shrink. The operator stops with an error until the size is put back, or ignores the change. It warns on Percona XtraDB Cluster up to 1.17 without volume expansion, where replacing each claim by hand begins with this edit.",
            "Keep the size. To use less, restore a backup into a new cluster.");

    /** Percona documents a shrink by hand for clusters that do not use expansion. Later releases undo its first step. */
    private static final VersionRange PXC_SHRINKS_BY_HAND = VersionRange.of("<=1.17");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        for (VolumeChange change : VolumeChange.between(before, after)) {
            if (change.shrinks()) {
                check(change, before, change.claimsIn(after, context), out);
            }
        }
    }

    private static void check(VolumeChange change, Database before, Optional<Claims> claims, Findings out) {
        DataVolume volume = change.after();
        if (claims.isPresent() && stillFits(volume, claims.get())) {
            return;
        }
        String was = change.before().size().text();
        boolean oldSizeInForce = claims.map(Claims::exist).orElse(!before.isFailing());
        boolean byHand = !volume.editsAreIgnored() && canShrinkByHand(volume, before.release());
        Findings.Draft finding = out.at(volume.size())
                .certainIf(oldSizeInForce && !volume.editsAreIgnored() && !byHand)
                .problem(
                        "goes from %s down to %s, but claims cannot shrink, so %s",
                        was,
                        volume.size().text(),
                        volume.editsAreIgnored() ? "the change has no effect" : "every reconcile fails");
        if (byHand) {
            finding.fix("Keep %s, or %s", was, VolumeChange.BY_HAND);
        } else {
            finding.fix("Keep %s, or restore a backup into a new, smaller cluster", was);
        }
    }

    private static boolean canShrinkByHand(DataVolume volume, Release release) {
        return release.operator().equals("pxc")
                && release.in(PXC_SHRINKS_BY_HAND)
                && !volume.growthSwitch().isTrue();
    }

    private static boolean stillFits(DataVolume volume, Claims claims) {
        Quantity size = volume.size().quantity().orElseThrow();
        return claims.anyRequests(size)
                || claims.smallestCapacity()
                        .or(claims::smallestRequest)
                        .filter(actual -> !actual.isAbove(size))
                        .isPresent();
    }
}
