package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.HashSet;
import java.util.Set;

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
        if (written.isEmpty()) {
            return;
        }
        Set<String> own = new HashSet<>();
        for (Field item : built.items()) {
            Field name = item.get("name");
            if (name.isPresent() && !name.isWritten()) {
                own.add(name.text());
            }
        }
        for (Field item : written.items()) {
            Field name = item.get("name");
            if (own.contains(name.text())) {
                out.at(name)
                        .problem(
                                "the pod already has the operator's own \"%s\", so this entry is left out, not merged",
                                name.text())
                        .fix("Rename it");
            }
        }
    }
}
