package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The CRD gives every component every field, and the operator reads only some of them. */
final class SettingIgnored implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.setting-ignored",
                    "A field is accepted and stored, but the operator does not read it there.",
                    "The setting has no effect.",
                    "Move it to the field that the finding names.")
            .on("pxc");

    /** Keys of one block that are ignored, under a condition, for the same reason. */
    private record Group(String block, List<String> keys, Predicate<PxcCluster> when, String fix) {}

    private static final String FLAT_SERVICE =
            "serviceAnnotations serviceLabels loadBalancerSourceRanges loadBalancerIP";
    private static final String SECRETS = "vaultSecretName sslSecretName sslInternalSecretName";
    private static final String CLAIM = ".volumeSpec.persistentVolumeClaim";
    private static final String BIND_BY_NAME =
            "Create the claims beforehand under the StatefulSet's names, or use a storage class";

    private static final List<Group> GROUPS = List.of(
            group("pxc", SECRETS, "Write it directly under spec"),
            group("haproxy", SECRETS, "Write it directly under spec"),
            group("proxysql", SECRETS, "Write it directly under spec"),
            group("pxc", "sidecarResources", "Set resources on each of the sidecars, pmm and logcollector"),
            group(
                    "pxc",
                    "serviceType externalTrafficPolicy " + FLAT_SERVICE,
                    "Use spec.pxc.expose, or expose the proxy"),
            group(
                    "pxc",
                    "forceUnsafeBootstrap",
                    cluster -> cluster.crAtLeast(10),
                    "Remove it; autoRecovery handles a full crash"),
            group("pxc.expose", "trafficPolicy", cluster -> cluster.crAtLeast(14), "Use externalTrafficPolicy"),
            group("pxc.expose", "loadBalancerIP", "Use your load balancer's annotations"),
            group("pxc" + CLAIM, "selector volumeName", BIND_BY_NAME),
            group(
                    "pxc" + CLAIM,
                    "dataSource dataSourceRef",
                    cluster -> !cluster.operatorAtLeast(15),
                    "Upgrade the operator to 1.15, or create the claims beforehand"),
            group("proxysql" + CLAIM, "selector volumeName", BIND_BY_NAME),
            group("haproxy", FLAT_SERVICE, SettingIgnored::readsExposeBlocks, "Move it to spec.haproxy.exposePrimary"),
            group(
                    "haproxy",
                    "replicasServiceAnnotations replicasServiceLabels replicasLoadBalancerSourceRanges replicasLoadBalancerIP",
                    SettingIgnored::readsExposeBlocks,
                    "Move it to spec.haproxy.exposeReplicas"),
            group("proxysql", FLAT_SERVICE, SettingIgnored::readsExposeBlocks, "Move it to spec.proxysql.expose"),
            group("proxysql", "readinessProbes livenessProbes", "Remove it; ProxySQL's pods have no probes"),
            group("pmm", "runtimeClassName", "Set it on spec.pxc and on the proxy"),
            group("logcollector", "runtimeClassName", "Set it on spec.pxc"),
            group("backup", "annotations", "Set annotations on each of spec.backup.storages"));

    private static final Map<String, List<Group>> GROUPS_BY_BLOCK =
            GROUPS.stream().collect(Collectors.groupingBy(Group::block));

    private static boolean readsExposeBlocks(PxcCluster cluster) {
        return cluster.crAtLeast(14) || cluster.operatorAtLeast(18);
    }

    private static Group group(String block, String keys, String fix) {
        return group(block, keys, cluster -> true, fix);
    }

    private static Group group(String block, String keys, Predicate<PxcCluster> when, String fix) {
        return new Group(block, List.of(keys.split(" ", -1)), when, fix);
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        GROUPS_BY_BLOCK.forEach((path, groups) -> {
            Field block = database.spec().at(path);
            if (block.isPresent() && cluster.uses(path)) {
                groups.forEach(group -> checkGroup(block, group, cluster, out));
            }
        });
        checkVolume(cluster.servers().get("volumeSpec"), out);
        checkStrategy(database.spec().get("updateStrategy"), out);
    }

    private static void checkGroup(Field block, Group group, PxcCluster cluster, Findings out) {
        for (String key : group.keys()) {
            if (block.json().has(key) && isLost(block.get(key), group, cluster)) {
                out.at(block.get(key))
                        .problem("is stored, but the operator does not read it")
                        .fix("%s", group.fix());
            }
        }
    }

    private static boolean isLost(Field setting, Group group, PxcCluster cluster) {
        return Settings.asksForSomething(setting) && group.when().test(cluster) && !repeatsTopLevel(setting, cluster);
    }

    /** Operators 1.8 and 1.9 copied the Secrets' names into each component of the stored object. */
    private static boolean repeatsTopLevel(Field setting, PxcCluster cluster) {
        String key = setting.path().key();
        return key.endsWith("SecretName")
                && (setting.text().equals(cluster.spec().get(key).text())
                        || Stream.of("-vault", "-ssl", "-ssl-internal")
                                .map(cluster.name()::concat)
                                .anyMatch(setting.text()::equals));
    }

    private static void checkVolume(Field volume, Findings out) {
        for (String key : List.of("hostPath", "emptyDir")) {
            if (volume.get(key).isPresent()
                    && volume.get("persistentVolumeClaim").isPresent()) {
                out.at(volume.get(key))
                        .problem("is ignored, because persistentVolumeClaim is set as well and wins")
                        .fix("Keep only one of them");
            }
        }
        Field mode = volume.get("persistentVolumeClaim").get("volumeMode");
        if (mode.text().equals("Block")) {
            out.at(mode)
                    .problem("is stored, but the operator always asks for a file system")
                    .fix("Remove it");
        }
    }

    private static void checkStrategy(Field strategy, Findings out) {
        List<String> known = List.of("SmartUpdate", "RollingUpdate", "OnDelete");
        if (!strategy.isEmpty() && !known.contains(strategy.text())) {
            out.at(strategy)
                    .problem(
                            "the operator does not know \"%s\" and uses RollingUpdate%s",
                            strategy.text(), Spelling.hint(strategy.text(), known))
                    .fix("Write SmartUpdate, RollingUpdate or OnDelete");
        }
    }
}
