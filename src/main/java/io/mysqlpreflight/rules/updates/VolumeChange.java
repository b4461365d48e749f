package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** One volume of a StatefulSet that exists both before and after an update, and whose settings differ. */
record VolumeChange(Workload workload, DataVolume before, DataVolume after) {

    /** How Percona moves a running XtraDB Cluster to other volumes, as an order. */
    static final String BY_HAND = "delete the StatefulSet with --cascade=orphan and replace its claims one by one";

    static List<VolumeChange> between(Database before, Database after) {
        List<VolumeChange> changes = new ArrayList<>();
        forEachStatefulSet(before, after, (old, workload) -> {
            Map<String, DataVolume> oldVolumes = volumesOf(old);
            for (DataVolume volume : workload.volumes()) {
                DataVolume was = oldVolumes.get(volume.name());
                if (was != null && !Json.same(was.block().json(), volume.block().json())) {
                    changes.add(new VolumeChange(workload, was, volume));
                }
            }
        });
        return changes;
    }

    /** Gives each as it was and as it will be. A backup Job is left out: it gets a new claim every time it runs. */
    static void forEachStatefulSet(Database before, Database after, BiConsumer<Workload, Workload> action) {
        for (Workload workload : after.workloads()) {
            if (workload.controller() == Workload.Controller.STATEFUL_SET) {
                before.workload(workload.component()).ifPresent(old -> action.accept(old, workload));
            }
        }
    }

    static Map<String, DataVolume> volumesOf(Workload workload) {
        Map<String, DataVolume> byName = new HashMap<>();
        workload.volumes().forEach(volume -> byName.putIfAbsent(volume.name(), volume));
        return byName;
    }

    /** The claims of this volume; empty if claims cannot be listed. */
    Optional<Claims> claimsIn(Database database, Context context) {
        return Claims.of(database, workload, after, context).value();
    }

    boolean shrinks() {
        return sizeComparison() < 0;
    }

    boolean grows() {
        return sizeComparison() > 0;
    }

    private int sizeComparison() {
        return after.size()
                .quantity()
                .flatMap(now -> before.size().quantity().map(now::compareTo))
                .orElse(0);
    }
}
