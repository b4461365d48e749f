package io.mysqlpreflight.rules.restore;

import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.stamps.DataFacts;
import java.util.Optional;

/** A backup does not record its size, so the source's volume is the only bound. */
final class VolumeTooSmall implements TargetRule {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "restore.volume-too-small",
                    "The target's data volume is smaller than the source's was.",
                    "If the data does not fit, the restore fills the disk after erasing it.",
                    "Enlarge the target's volume, or make sure that the data fits.")
            .on("pxc")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Attempt attempt, Database target, Findings out) {
        Optional<Quantity> source = out.known(attempt.origin().data()).flatMap(DataFacts::volume);
        Optional<Quantity> requested = target.dataVolume().size().quantity();
        if (source.isEmpty() || requested.isEmpty() || !source.get().isAbove(requested.get())) {
            return;
        }
        Quantity room = attempt.firstClaimOf(target)
                .value()
                .flatMap(claim -> claim.status().at("capacity.storage").quantity())
                .orElse(requested.get());
        if (source.get().isAbove(room)) {
            out.at(attempt.restore().cluster())
                    .problem(
                            "%s has a volume of %s and the source had %s; if the backup does not fit, the data is erased for nothing",
                            target.name(), room, source.get())
                    .fix("Enlarge the volume, or make sure that the data fits");
        }
    }
}
