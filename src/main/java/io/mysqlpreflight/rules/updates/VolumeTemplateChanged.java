package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.Optional;
import java.util.Set;

/** A StatefulSet's claim templates are fixed when it is created. */
final class VolumeTemplateChanged implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "updates.volume-changed",
            "A volume's kind, storage class or access modes change, or a claim template is added or removed.",
            "Kubernetes refuses the change to the StatefulSet and every reconcile fails, or the operator ignores it. A move between emptyDir and hostPath leaves the data behind. Another class on Percona XtraDB Cluster warns, since moving the pods to it by hand begins with this edit.",
            "Keep the volume as it is, and restore a backup into a new cluster that has the new one.");

    private static final String CLASS = "storageClassName";
    private static final String FIX = "Put it back, and restore a backup into a new cluster that has the new volume";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        for (VolumeChange change : VolumeChange.between(before, after)) {
            Optional<Claims> claims = change.claimsIn(after, context);
            if (change.before().type() != change.after().type()) {
                checkKind(change, before, claims, out);
            } else if (change.after().type() == DataVolume.Type.CLAIM) {
                checkSetting(change, CLASS, before, claims, out);
                checkSetting(change, "accessModes", before, claims, out);
            }
        }
        VolumeChange.forEachStatefulSet(before, after, (old, workload) -> {
            reportUnmatched(workload, old, "added to", out);
            reportUnmatched(old, workload, "removed from", out);
        });
    }

    private static void checkKind(VolumeChange change, Database before, Optional<Claims> claims, Findings out) {
        DataVolume volume = change.after();
        boolean toClaim = volume.type() == DataVolume.Type.CLAIM;
        boolean fromClaim = change.before().type() == DataVolume.Type.CLAIM;
        if (toClaim && claims.filter(Claims::exist).isPresent()) {
            return;
        }
        boolean oldInForce = claims.map(found -> found.exist() == fromClaim).orElse(!before.isFailing());
        boolean touchesTemplate = toClaim || fromClaim;
        out.at(volume.block())
                .certainIf(touchesTemplate
                        && oldInForce
                        && !volume.editsAreIgnored()
                        && change.before().block().isPresent())
                .problem(
                        "changes from %s to %s, which %s",
                        nameOf(change.before().type()),
                        nameOf(volume.type()),
                        touchesTemplate ? "the existing StatefulSet cannot do" : "restarts each pod without its data")
                .fix(FIX);
    }

    private static String nameOf(DataVolume.Type type) {
        return switch (type) {
            case CLAIM -> "persistentVolumeClaim";
            case EMPTY_DIR -> "emptyDir";
            case HOST_PATH -> "hostPath";
        };
    }

    private static void checkSetting(
            VolumeChange change, String key, Database before, Optional<Claims> claims, Findings out) {
        Field was = change.before().claim().get(key);
        Field now = change.after().claim().get(key);
        // The claims get the default class even when the template names none, so only a change of name can be told.
        boolean takenBack = was.isPresent()
                && claims.filter(found -> found.anyHas(key, now)).isPresent();
        if (takenBack || Json.same(was.json(), now.json())) {
            return;
        }
        boolean resent = !change.after().editsAreIgnored();
        boolean byHand =
                resent && key.equals(CLASS) && before.release().operator().equals("pxc");
        Findings.Draft finding = out.at(now)
                .certainIf(resent && !byHand && isInForce(key, was, before, claims))
                .problem(
                        "changes from %s to %s, but claim templates cannot change, so %s",
                        describe(was), describe(now), resent ? "every reconcile fails" : "it has no effect");
        if (byHand) {
            finding.fix("Put it back, or %s", VolumeChange.BY_HAND);
        } else {
            finding.fix(FIX);
        }
    }

    private static boolean isInForce(String key, Field setting, Database before, Optional<Claims> claims) {
        if (claims.isPresent() && setting.isPresent()) {
            return claims.get().anyHas(key, setting);
        }
        return claims.map(Claims::exist).orElse(true) && !before.isFailing();
    }

    private static String describe(Field setting) {
        return setting.isAbsent() ? "the default" : Json.write(setting.json());
    }

    /** Only warns: the stored list may itself never have reached the StatefulSet. */
    private static void reportUnmatched(Workload workload, Workload other, String verb, Findings out) {
        Set<String> others = VolumeChange.volumesOf(other).keySet();
        for (DataVolume volume : workload.volumes()) {
            if (!others.isEmpty() && !others.contains(volume.name())) {
                out.at(volume.block())
                        .likely()
                        .problem(
                                "claim template \"%s\" cannot be %s the existing StatefulSet %s",
                                volume.name(), verb, workload.name().text())
                        .fix(
                                "Put it back, or delete the StatefulSet with --cascade=orphan so that the operator recreates it");
            }
        }
    }
}
