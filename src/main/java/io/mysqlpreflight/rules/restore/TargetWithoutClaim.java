package io.mysqlpreflight.rules.restore;

import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;

/** The restore Job writes to the claim of the first server, by name. */
final class TargetWithoutClaim implements TargetRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "restore.target-without-claim",
                    "The target keeps its data on emptyDir or hostPath, or has yet to get its first claim.",
                    "The cluster is stopped, which discards emptyDir data, and the Job waits for ever for a claim."
                            + " A cluster that is still being created warns.",
                    "Restore into a running cluster whose volumeSpec is a persistentVolumeClaim.")
            .on("pxc")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Attempt attempt, Database target, Findings out) {
        DataVolume data = target.dataVolume();
        if (data.type() == DataVolume.Type.CLAIM) {
            checkProvisioned(attempt, target, out);
            return;
        }
        boolean emptyDir = data.type() == DataVolume.Type.EMPTY_DIR;
        out.at(attempt.restore().cluster())
                .problem(
                        "%s keeps its data on %s, and a restore needs a claim; the cluster would be stopped%s and never restored",
                        target.name(), emptyDir ? "emptyDir" : "hostPath", emptyDir ? ", losing its data," : "")
                .fix("Restore into a cluster with a persistentVolumeClaim in %s", data.block());
    }

    private static void checkProvisioned(Attempt attempt, Database target, Findings out) {
        if (!target.manifest().status().get("state").text().equals("ready")
                && attempt.firstClaimOf(target).isAbsent()) {
            out.at(attempt.restore().cluster())
                    .likely()
                    .problem(
                            "%s has no data claim yet; a restore now can stop it before it gets one, and then waits for ever",
                            target.name())
                    .fix("Wait until the cluster is ready");
        }
    }
}
