package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.clashingLabels;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;
import java.util.stream.Stream;

/** Pods, Services and volumes that the operator builds wrongly. */
final class PodBugs {

    private static final List<String> RESOURCE_BLOCKS = List.of(
            "pxc.resources",
            "haproxy.resources",
            "haproxy.sidecarResources",
            "proxysql.resources",
            "proxysql.sidecarResources",
            "pmm.resources",
            "logcollector.resources",
            "backup.pitr.resources");

    private PodBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("own-label", "1.9-1.14")
                        .fixedIn("1.15.0")
                        .see(github("blob/v1.14.0/pkg/controller/pxc/upgrade.go"))
                        .when("a pod label has the key of one of the operator's", PodBugs::ownLabels)
                        .denies(
                                "it is written over the selector's value, and every update of the StatefulSet is refused")
                        .workaround("Use another key"),
                bug("numeric-resources", "<=1.10")
                        .fixedIn("1.11.0")
                        .see(ticket(862))
                        .when("a resource is a number and not a string", PodBugs::numericResources)
                        .denies(
                                "the operator cannot decode the cluster, and stops managing every cluster that it watches")
                        .workaround("Put it in quotes"),
                bug("two-hook-scripts", "1.11-1.19")
                        .see(github("blob/v1.19.0/pkg/pxc/app/statefulset/node.go"))
                        .when(
                                "both pxc and logcollector have a hookScript",
                                at("logcollector.hookScript", (database, cluster) -> hasTwoHooks(cluster)))
                        .denies("the pod gets two volumes of one name and is refused")
                        .workaround("Keep only one of them"),
                bug("replicas-source-ranges", "<=1.16")
                        .fixedIn("1.17.0")
                        .see(ticket(1538))
                        .when(
                                "HAProxy has source ranges and its replicas Service is no LoadBalancer",
                                PodBugs::inheritedRanges)
                        .denies("that Service inherits them and is refused, which fails every reconcile")
                        .workaround("Disable the replicas Service, or make it a LoadBalancer"),
                bug("internal-traffic-policy", "1.14-1.19")
                        .fixedIn("1.20.0")
                        .see(ticket(1626))
                        .when("internalTrafficPolicy is Local", PodBugs::localTraffic)
                        .warns("it never reaches the Service")
                        .workaround("Create a Service of your own"),
                bug("haproxy-non-root", "<=1.9")
                        .fixedIn("1.10.0")
                        .see(ticket(761))
                        .when(
                                "HAProxy has runAsNonRoot without runAsUser",
                                at(
                                        "haproxy.containerSecurityContext.runAsUser",
                                        (database, cluster) -> lacksNumericUser(cluster)))
                        .warns("its image names its user, so the kubelet will not start it")
                        .workaround("Set runAsUser: 1001"),
                bug("resize-decimal-size", "1.15-1.19")
                        .fixedIn("1.20.0")
                        .see(ticket(1438))
                        .when("volume expansion is on and the size is not whole GiB", PodBugs::unroundedSize)
                        .warns("a volume of exactly that size is taken to need a resize")
                        .workaround("Write the size in Gi"));
    }

    private static void numericResources(Database database, Context context, Advisory.Hits hits) {
        Stream.concat(
                        RESOURCE_BLOCKS.stream().map(database.spec()::at),
                        database.backups().storages().stream()
                                .map(storage -> storage.block().get("resources")))
                .flatMap(block -> Stream.of(block.get("requests"), block.get("limits")))
                .flatMap(amounts ->
                        Stream.of(amounts.get("cpu"), amounts.get("memory"), amounts.get("ephemeral-storage")))
                .filter(amount -> amount.json().isNumber())
                .forEach(hits::at);
    }

    private static boolean hasTwoHooks(PxcCluster cluster) {
        return !cluster.servers().get("hookScript").isEmpty()
                && !cluster.spec().at("logcollector.hookScript").isEmpty()
                && cluster.crAtLeast(11);
    }

    private static void inheritedRanges(Database database, Context context, Advisory.Hits hits) {
        PxcCluster cluster = PxcCluster.of(database);
        Field haproxy = database.spec().get(PxcCluster.HAPROXY);
        boolean blocks = cluster.crAtLeast(14);
        Field ranges = haproxy.at(blocks ? "exposePrimary.loadBalancerSourceRanges" : "loadBalancerSourceRanges");
        if (ranges.isEmpty() || !cluster.runs(PxcCluster.HAPROXY) || !cluster.hasReplicasService()) {
            return;
        }
        Field own = haproxy.at(blocks ? "exposeReplicas.loadBalancerSourceRanges" : "replicasLoadBalancerSourceRanges");
        Field flatType = haproxy.get("replicasServiceType");
        Field type = blocks ? haproxy.at("exposeReplicas.type").or(flatType) : flatType;
        if ((own.isAbsent() || !cluster.operatorAtLeast(12)) && !type.text().equals("LoadBalancer")) {
            hits.at(ranges);
        }
    }

    private static void localTraffic(Database database, Context context, Advisory.Hits hits) {
        for (Field block : PxcCluster.of(database).blocks()) {
            for (String expose : List.of("expose", "exposePrimary", "exposeReplicas")) {
                Field policy = block.get(expose).get("internalTrafficPolicy");
                if (policy.text().equals("Local")) {
                    hits.at(policy);
                }
            }
        }
    }

    private static boolean lacksNumericUser(PxcCluster cluster) {
        Field container = cluster.spec().at("haproxy.containerSecurityContext");
        Field pod = cluster.spec().at("haproxy.podSecurityContext");
        return cluster.runs(PxcCluster.HAPROXY)
                && container.get("runAsNonRoot").or(pod.get("runAsNonRoot")).isTrue()
                && container.get("runAsUser").or(pod.get("runAsUser")).isAbsent();
    }

    private static void unroundedSize(Database database, Context context, Advisory.Hits hits) {
        DataVolume data = database.dataVolume();
        if (data.growth() != DataVolume.Growth.RESIZES || !isPartGib(data.size())) {
            return;
        }
        // Where expansion cannot be turned off, only a claim shows whether the provider rounds up as most do.
        String claim = database.firstDataClaim();
        if (data.growthSwitch().isTrue()
                || hits.known(context.cluster().get(Kind.CLAIM, database.namespace(), claim))
                        .filter(found -> isPartGib(found.status().at("capacity.storage")))
                        .isPresent()) {
            hits.at(data.size(), data.size().text());
        }
    }

    private static boolean isPartGib(Field size) {
        return size.quantity()
                .filter(amount -> amount.units() % Quantity.GIB != 0)
                .isPresent();
    }

    private static void ownLabels(Database database, Context context, Advisory.Hits hits) {
        for (Workload workload : database.workloads()) {
            if (workload.controller() == Workload.Controller.STATEFUL_SET) {
                clashingLabels(workload.block().get("labels"), workload, hits);
            }
        }
    }
}
