package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Sidecars;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** A sidecar or its volume is not merged into a built-in one of the same name: it is left out. */
final class SidecarDropped implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.sidecar-dropped",
                    "A sidecar or a sidecar volume has the name of one of the operator's own.",
                    "The operator leaves it out of the pod.",
                    "Rename it.")
            .on("pxc");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Workload workload : database.workloads()) {
            Field pod = workload.pod().spec();
            check(workload.block().get("sidecars"), pod.get("containers"), out);
            check(workload.block().get("sidecarVolumes"), pod.get("volumes"), out);
        }
    }

    private static void check(Field written, Field built, Findings out) {
        for (Field name : Sidecars.leftOut(written, built)) {
            out.at(name)
                    .problem(
                            "the pod already has the operator's own \"%s\", so this entry is left out, not merged",
                            name.text())
                    .fix("Rename it");
        }
    }
}
