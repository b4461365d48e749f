package io.mysqlpreflight.rules.schema;

import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** Percona's CRDs stop serving old versions, which a repository of manifests outlives. */
final class VersionNotServed implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.denying(
            "schema.version-not-served",
            "The installed CRD does not serve the manifest's apiVersion.",
            "Applying the manifest fails with \"no matches for kind\".",
            "Use a version that the CRD serves.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        Manifest manifest = subject.manifest();
        out.known(Definition.of(manifest, context))
                .filter(crd -> !crd.isServed())
                .map(Definition::servedVersions)
                .filter(served -> !served.isEmpty())
                .ifPresent(served -> out.at(manifest.root().get("apiVersion"))
                        .problem("the CRD does not serve %s, so the object cannot be applied", manifest.apiVersion())
                        .fix(
                                "Use %s/%s",
                                manifest.group(),
                                served.contains(context.kind().version())
                                        ? context.kind().version()
                                        : served.get(served.size() - 1)));
    }
}
