package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The API server refuses to grow a claim whose StorageClass does not allow it, so the operator's resize fails. */
final class VolumeCannotExpand implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "resources.volume-cannot-expand",
            "A volume that the operator would resize is raised, but its StorageClass does not allow expansion.",
            "The resize is refused, and the operator fails or puts the old size back. If the claim cannot be read, this warns.",
            "Set allowVolumeExpansion on the class if its driver supports that, or restore a backup into a larger cluster.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        for (Workload workload : after.workloads()) {
            List<DataVolume> former =
                    before.workload(workload.component()).map(Workload::volumes).orElse(List.of());
            for (DataVolume volume : workload.volumes()) {
                if (volume.growth() == DataVolume.Growth.RESIZES && isRaised(volume, former)) {
                    Optional<Manifest> claim = Claims.find(after, workload, volume, 0, context.cluster())
                            .value();
                    checkClass(workload, volume, claim, context.cluster(), out);
                }
            }
        }
    }

    private static boolean isRaised(DataVolume volume, List<DataVolume> former) {
        return former.stream().anyMatch(old -> old.name().equals(volume.name()) && isAbove(volume.size(), old.size()));
    }

    private static boolean isAbove(Field size, Field other) {
        return size.quantity()
                .flatMap(first -> other.quantity().map(first::isAbove))
                .orElse(false);
    }

    /** The claim knows its real class, and may have been grown by hand already. */
    private static void checkClass(
            Workload workload, DataVolume volume, Optional<Manifest> claim, ClusterState cluster, Findings out) {
        if (claim.filter(found -> !isAbove(volume.size(), found.spec().at("resources.requests.storage")))
                .isPresent()) {
            return;
        }
        Optional<String> name = claim.map(
                        found -> found.spec().get("storageClassName").text())
                .or(() -> Claims.classOf(volume, cluster))
                .filter(Predicate.not(String::isEmpty));
        if (name.isEmpty()) {
            out.skipped("the StorageClass of the " + workload.component() + " volumes is not known");
            return;
        }
        out.known(cluster.get(Kind.STORAGE_CLASS, "", name.get()))
                .filter(found -> !found.root().get("allowVolumeExpansion").isTrue())
                .ifPresent(found -> out.at(volume.size())
                        .certainIf(claim.isPresent() || volume.storageClass().isPresent())
                        .problem(
                                "is raised to %s, but StorageClass \"%s\" does not allow expansion, so the resize fails",
                                volume.size().text(), found.name())
                        .fix("Keep the old size, or set allowVolumeExpansion on the class first"));
    }
}
