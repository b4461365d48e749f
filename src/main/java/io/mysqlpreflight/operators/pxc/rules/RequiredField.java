package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.VolumeSpec;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The CRD requires almost nothing, and the operator has no default image or volume. */
final class RequiredField implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "pxc.field-required",
                    "An image, a volume, a volume's size or, before 1.11, secretsName is missing.",
                    "The operator stops reconciling the cluster, backups and restores included.",
                    "Add the field.")
            .on("pxc");

    private static final String NAME_OR_DISABLE = "Name the image, or set enabled: false";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        if (cluster.servers().isAbsent()) {
            report(out.at(cluster.servers()), "Describe the servers: size, image and volumeSpec");
            return;
        }
        for (String component : cluster.components()) {
            Field block = cluster.spec().get(component);
            require(block.get("image"), "Name the image", out);
            if (!component.equals(PxcCluster.HAPROXY)) {
                requireVolume(block.get("volumeSpec"), out);
            }
        }
        if (cluster.runs("pmm")) {
            require(cluster.spec().at("pmm.image"), NAME_OR_DISABLE, out);
        }
        Field collector = cluster.spec().at("logcollector.image");
        if (collector.isEmpty() && cluster.runs("logcollector")) {
            // The operator does not validate this image, and the version service can supply it.
            report(out.at(collector).certainIf(!cluster.upgradesItself()), NAME_OR_DISABLE);
        }
        if (database.backups().enabled()) {
            require(database.backups().image(), "Name the XtraBackup image, or remove the whole backup section", out);
        }
        for (Storage storage : database.backups().storages()) {
            if (storage.type() == Storage.Type.VOLUME
                    && storage.inUse()
                    && storage.settings().isPresent()) {
                require(
                        storage.settings().at("persistentVolumeClaim.resources.requests.storage"),
                        "Describe a claim with its size; backups use no other kind of volume",
                        out);
            }
        }
        require(database.accounts().secret(), "Name a Secret for the system users; this release has no default", out);
    }

    private static void requireVolume(Field block, Findings out) {
        VolumeSpec volume = new VolumeSpec(block);
        if (block.isAbsent()) {
            report(out.at(block), "Add a persistentVolumeClaim with resources.requests.storage");
        } else if (volume.type() == DataVolume.Type.CLAIM) {
            require(volume.claim().at("resources.requests.storage"), "Give the volume's size", out);
        }
    }

    private static void require(Field field, String fix, Findings out) {
        if (field.isEmpty()) {
            report(out.at(field), fix);
        }
    }

    private static void report(Findings.Draft finding, String fix) {
        finding.problem("is missing, and the operator cannot do without it").fix("%s", fix);
    }
}
