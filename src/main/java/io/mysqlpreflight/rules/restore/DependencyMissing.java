package io.mysqlpreflight.rules.restore;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** The operators stop the cluster before they learn that the Job's pod cannot start. */
record DependencyMissing(Procedure procedure) implements TargetRule {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "restore.dependency-missing",
                    "A Secret, a key or a claim that the restore Job uses is missing, or no credentials are named.",
                    "The restore fails, or the cluster is stopped while the Job's pod waits for ever.",
                    "Create the object in the Restore's namespace first. Restores cannot use an IAM role in place"
                            + " of a Secret.")
            .on("pxc")
            .on("ps");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Attempt attempt, Database target, Findings out) {
        ClusterState cluster = attempt.context().cluster();
        out.known(attempt.source())
                .map(source -> procedure.needs(attempt, target, source))
                .ifPresent(needs -> cluster.overlap(needs, need -> check(need, cluster, target.namespace(), out)));
    }

    private static void check(Reference need, ClusterState cluster, String namespace, Findings out) {
        String name = need.name().text();
        if (name.isEmpty()) {
            out.at(need.name())
                    .problem(
                            "the storage names no credentialsSecret, which a restore needs even with an IAM role; %s",
                            need.consequence())
                    .fix("Restore through backupSource with a Secret that holds %s", String.join(" and ", need.keys()));
            return;
        }
        Lookup<?> object = need.kind().equals(Kind.SECRET)
                ? cluster.secret(namespace, name).ifFound(secret -> checkKeys(need, secret, out))
                : cluster.get(need.kind(), namespace, name);
        object.ifUnknown(out::skipped)
                .ifAbsent(() -> out.at(need.name())
                        .subject(name)
                        .problem(
                                "%s %s does not exist in namespace %s; %s",
                                need.kind().name(), name, namespace, need.consequence())
                        .fix("Create it first"));
    }

    private static void checkKeys(Reference need, Secret secret, Findings out) {
        List<String> missing = secret.missing(need.keys());
        if (!missing.isEmpty()) {
            out.at(need.name())
                    .subject(secret.name())
                    .problem(
                            "Secret %s has no key %s; %s",
                            secret.name(), String.join(" or ", missing), need.consequence())
                    .fix("Add what is missing first");
        }
    }
}
