package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.UpdateRule;
import java.util.List;

/** Sidecar claims are volume claim templates, which a StatefulSet cannot gain or lose. */
final class SidecarClaimsChanged implements UpdateRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "pxc.sidecar-claims-changed",
                    "An entry of sidecarPVCs is added to or removed from a running cluster.",
                    "Kubernetes refuses the change to the StatefulSet, and every reconcile fails from then on.",
                    "Mount an existing claim through sidecarVolumes, or delete the StatefulSet with --cascade=orphan as you make the change.")
            .on("pxc", "1.10+");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database before, Database after, Context context, Findings out) {
        for (String component : PxcCluster.of(after).components()) {
            List<String> had = names(before.spec().get(component).get("sidecarPVCs"));
            Field claims = after.spec().get(component).get("sidecarPVCs");
            if (before.workload(component).isPresent() && !had.equals(names(claims))) {
                out.at(claims)
                        // Taking an entry out, or editing a cluster in error, may be the way back from a refused
                        // change.
                        .certainIf(claims.items().size() >= had.size() && !before.isFailing())
                        .certainIf(component.equals(PxcCluster.SERVERS)
                                || after.release().atLeast(1, 15))
                        .problem(
                                "StatefulSet %s-%s cannot gain or lose a claim template, so the change is never applied",
                                after.name(), component)
                        .fix(
                                "Use sidecarVolumes with an existing claim, or recreate the StatefulSet with --cascade=orphan");
            }
        }
    }

    private static List<String> names(Field claims) {
        return claims.items().stream()
                .map(claim -> claim.at("metadata.name").text())
                .toList();
    }
}
