package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The Percona operators compare the request with what the provisioner gave, and take any surplus for a shrink. */
final class VolumeBelowClaims implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "updates.volume-below-claims",
                    "The requested size is below the capacity of claims that already exist.",
                    "Every reconcile fails. It happens after claims were grown by hand or kept from an earlier cluster, and with provisioners that have a minimum size.",
                    "Request the size that the claims have.")
            .on("pxc", "1.15+")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (DataVolume volume : database.servers().volumes()) {
            boolean managed =
                    volume.growth() == DataVolume.Growth.RESIZES || volume.growth() == DataVolume.Growth.SWITCHED_OFF;
            if (managed && volume.type() == DataVolume.Type.CLAIM && !isBeingShrunk(volume, database, context)) {
                out.known(Claims.of(database, database.servers(), volume, context))
                        .flatMap(Claims::smallestCapacity)
                        .ifPresent(capacity -> check(volume.size(), capacity, out));
            }
        }
    }

    private static boolean isBeingShrunk(DataVolume volume, Database database, Context context) {
        return context.before()
                .map(before -> VolumeChange.volumesOf(before.servers()).get(volume.name()))
                .filter(old -> new VolumeChange(database.servers(), old, volume).shrinks())
                .isPresent();
    }

    private static void check(Field size, Quantity capacity, Findings out) {
        if (size.quantity().filter(request -> Claims.isBelow(request, capacity)).isPresent()) {
            out.at(size)
                    .problem(
                            "requests %s but the existing claims hold %s, which the operator takes for a shrink, so every reconcile fails",
                            size.text(), capacity)
                    .fix("Request %s", capacity);
        }
    }
}
