package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Optional;

/** Where no provisioner makes volumes, each pod needs one that was made by hand, is free and is large enough. */
final class TooFewVolumes implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.too-few-volumes",
            "A volume's class has no provisioner, and fewer free PersistentVolumes fit its size and access modes than there are pods.",
            "The claims that find no volume stay Pending, and their pods with them.",
            "Create a PersistentVolume for each pod, or use a class that provisions them.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Claims.Wanted wanted : Claims.toProvision(database, context)) {
            Optional<String> name = Claims.classOf(wanted.volume(), context.cluster());
            if (name.isPresent() || !Claims.classes(context.cluster()).isUnknown()) {
                check(wanted, name.orElse(""), database.namespace(), context.cluster(), out);
            }
        }
    }

    private static void check(Claims.Wanted wanted, String name, String namespace, ClusterState cluster, Findings out) {
        Optional<Manifest> storageClass = name.isEmpty()
                ? Optional.empty()
                : cluster.get(Kind.STORAGE_CLASS, "", name).value();
        if (storageClass.filter(TooFewVolumes::hasProvisioner).isPresent()) {
            return;
        }
        boolean asksForNoClass =
                name.isEmpty() && wanted.volume().storageClass().isPresent();
        // With neither a class nor a volume of that name, the fault is the missing class.
        out.known(HandMadeVolumes.ofClass(name, cluster))
                .filter(volumes -> storageClass.isPresent() || asksForNoClass || areHandMade(volumes))
                .ifPresent(volumes -> count(wanted, name, volumes, namespace, out));
    }

    private static boolean hasProvisioner(Manifest storageClass) {
        return !storageClass.root().get("provisioner").text().equals("kubernetes.io/no-provisioner");
    }

    private static boolean areHandMade(List<Manifest> volumes) {
        return !volumes.isEmpty()
                && volumes.stream()
                        .allMatch(volume -> volume.annotation("pv.kubernetes.io/provisioned-by")
                                .isAbsent());
    }

    private static void count(
            Claims.Wanted wanted, String className, List<Manifest> volumes, String namespace, Findings out) {
        long serving = volumes.stream()
                .filter(volume -> HandMadeVolumes.serves(volume, wanted, namespace))
                .count();
        Workload workload = wanted.workload();
        if (serving < workload.size()) {
            out.at(wanted.volume().storageClass())
                    .problem(
                            "%d %s pods need a volume of %s each, but only %d free PersistentVolumes of class \"%s\" fit and none is made on demand",
                            workload.size(),
                            workload.component(),
                            wanted.volume().size().text(),
                            serving,
                            className)
                    .fix("Create %d more, or use a class with a provisioner", workload.size() - serving);
        }
    }
}
