package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** Before crVersion 1.15 the operator runs another size than the one written, and only logs it. */
final class SizeReplaced implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.size-replaced",
                    "The operator will run another number of pods than the manifest asks for.",
                    "The cluster takes more or fewer nodes and volumes than planned, while the manifest keeps the old figure.",
                    "Write the size that will run, or set allowUnsafeConfigurations.")
            .on("pxc");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        if (cluster.crAtLeast(15) || database.paused().isTrue()) {
            return;
        }
        for (String component : cluster.components()) {
            Field written = cluster.spec().get(component).get("size");
            int running = cluster.size(component).intOr(0);
            if (written.intOr(running) != running) {
                out.at(written)
                        .problem(
                                "is %s, but the operator finds that unsafe and silently runs %d",
                                written.text(), running)
                        .fix(
                                "Write %d, or set spec.allowUnsafeConfigurations: true, which also leaves TLS off",
                                running);
            }
        }
    }
}
