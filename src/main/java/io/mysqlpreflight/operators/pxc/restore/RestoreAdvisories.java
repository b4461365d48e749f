package io.mysqlpreflight.operators.pxc.restore;

import static io.mysqlpreflight.operators.pxc.Upstream.github;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.operators.percona.DefaultsFile;
import io.mysqlpreflight.operators.pxc.S3Storages;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.restore.Attempt;
import io.mysqlpreflight.stamps.DataFacts;
import java.util.List;
import java.util.Optional;

/** Bugs in particular releases that break a restore. */
final class RestoreAdvisories {

    private RestoreAdvisories() {}

    static List<Rule<Restore>> all() {
        return List.of(
                Advisory.<Restore>named("advisory.pxc-restore-azure-container")
                        .in("pxc", "1.12")
                        .fixedIn("1.13.0")
                        .see(github("pull/1338"))
                        .when(
                                "the Azure source names no container",
                                Attempt.trigger((attempt, target, hits) -> sourceOn(Medium.AZURE, attempt, hits)
                                        .map(source -> source.at("azure.container"))
                                        .filter(Field::isEmpty)
                                        .ifPresent(hits::at)))
                        .denies("the Job erases the data, and then has nothing to download")
                        .workaround("Set azure.container"),
                Advisory.<Restore>named("advisory.pxc-restore-aws-region")
                        .in("pxc", "1.17")
                        .fixedIn("1.18.0")
                        .see(github("pull/2120"))
                        .when(
                                "the S3 source has a region and no endpointUrl",
                                Attempt.trigger((attempt, target, hits) -> sourceOn(Medium.S3, attempt, hits)
                                        .filter(source -> attempt.isInline()
                                                && S3Storages.needsRegionalEndpoint(source.get("s3")))
                                        .ifPresent(source -> hits.at(source.at("s3.endpointUrl")))))
                        .warns("the Job asks the global endpoint, and can fail with the cluster stopped")
                        .workaround("Set endpointUrl to https://s3.REGION.amazonaws.com"),
                Advisory.<Restore>named("advisory.pxc-restore-defaults-file")
                        .in("pxc", "1.14-1.18")
                        .fixedIn("1.19.0")
                        .see(github("pull/2161"))
                        .when(
                                "xtrabackup is given --defaults-file",
                                Attempt.trigger(RestoreAdvisories::findDefaultsFile))
                        .denies("it is not passed first, so xtrabackup refuses it after the data is erased")
                        .workaround("Give the Restore containerOptions without it"),
                Advisory.<Restore>named("advisory.pxc-prepare-ignores-configuration")
                        .in("pxc", "1.18")
                        .fixedIn("1.19.0")
                        .see(github("issues/2173"))
                        .when("the data needs this option to be read", Attempt.trigger((attempt, target, hits) -> {
                            if (PxcProcedure.preparesCluster(attempt, target)) {
                                DataFacts.unusualLayoutOf(target)
                                        .forEach(option ->
                                                hits.at(attempt.restore().cluster(), option + " in " + target.name()));
                            }
                        }))
                        .denies("the prepare Job starts mysqld without it, and fails after the data is replaced")
                        .workaround("Restore with crVersion 1.17.0 and its backup image"),
                Advisory.<Restore>named("advisory.pxc-prepare-ignores-start-options")
                        .in("pxc", "1.18")
                        .fixedIn("1.19.0")
                        .see(github("pull/2164"))
                        .when("mysqld may need this option to start", Attempt.trigger((attempt, target, hits) -> {
                            if (PxcProcedure.preparesCluster(attempt, target)) {
                                DataFacts.startOptionsOf(target)
                                        .forEach(option ->
                                                hits.at(attempt.restore().cluster(), option + " in " + target.name()));
                            }
                        }))
                        .warns("the prepare Job starts mysqld without it, after the data is replaced")
                        .workaround("Restore with crVersion 1.17.0 and its backup image"),
                Advisory.<Restore>named("advisory.pxc-restore-extra-claims")
                        .in("pxc", "1.19.0")
                        .see(github("pull/2361"))
                        .when(
                                "pxc.configuration uses this extra claim",
                                Attempt.trigger(RestoreAdvisories::findConfiguredClaims))
                        .warns("the restore Jobs do not mount it, and can fail after the data is erased")
                        .workaround("Take the options out for the restore"),
                Advisory.<Restore>named("advisory.pxc-restore-crd-outdated")
                        .in("pxc", "1.17+")
                        .see(github("issues/2115"))
                        .when(
                                "the Restore CRD is older than the operator",
                                (restore, context, hits) -> context.cluster()
                                        .get(Kind.CRD, "", context.kind().resource())
                                        .value()
                                        .filter(crd -> context.isNew() && dropsRecordedSizes(crd))
                                        .ifPresent(crd -> hits.at(restore.cluster())))
                        .denies("the cluster's sizes are lost, and it is left at 0 servers after its data is replaced")
                        .workaround("First apply the operator's CRDs, which helm upgrade does not"));
    }

    static Optional<Field> sourceOn(Medium medium, Attempt attempt, Advisory.Hits hits) {
        return hits.known(attempt.source())
                .filter(source -> Medium.of(source, attempt.release()).equals(Optional.of(medium)));
    }

    private static void findDefaultsFile(Attempt attempt, Database target, Advisory.Hits hits) {
        hits.known(attempt.source())
                .map(source -> PxcProcedure.containerOptions(attempt, target, source))
                .ifPresent(options ->
                        DefaultsFile.findIn(options.at("args.xtrabackup").items(), hits));
    }

    private static void findConfiguredClaims(Attempt attempt, Database target, Advisory.Hits hits) {
        for (Field claim : target.spec().at("pxc.extraPVCs").items()) {
            String path = claim.get("mountPath").text();
            if (!path.isEmpty()
                    && target.mysql().configuration().serverOptions().stream()
                            .anyMatch(option -> option.text().startsWith(path))) {
                hits.at(attempt.restore().cluster(), claim.get("claimName").text());
            }
        }
    }

    /** The operator parks the sizes in the Restore's status, where an older schema prunes them. */
    private static boolean dropsRecordedSizes(Manifest crd) {
        Field status = crd.spec().get("versions").named("v1").at("schema.openAPIV3Schema.properties.status");
        return !status.get("properties").isEmpty()
                && status.at("properties.clusterSize").isAbsent()
                && !status.get("x-kubernetes-preserve-unknown-fields").isTrue();
    }
}
