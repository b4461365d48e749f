package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.fleet.Requirement;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.scheduling.Priorities;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A ResourceQuota: what it allows, what is used, and which pods it applies to. */
record Quota(Manifest object, Set<String> keys, List<Requirement> scopes) {

    static List<Quota> inNamespaceOf(Database database, ClusterState cluster, Findings out) {
        List<Quota> quotas = new ArrayList<>();
        for (Manifest object : out.known(cluster.list(Kind.RESOURCE_QUOTA, database.namespace()))
                .orElse(List.of())) {
            quotas.add(new Quota(object, object.spec().get("hard").entries().keySet(), scopesOf(object)));
        }
        return quotas;
    }

    /** The resource that a key such as {@code limits.cpu} or {@code fast.storageclass.storage.k8s.io/requests.storage} measures. */
    static String resourceOf(String key) {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    String name() {
        return object.name();
    }

    long hard(String key) {
        return object.spec()
                .get("hard")
                .get(key)
                .quantity()
                .map(hard -> Amounts.measure(resourceOf(key), hard))
                .orElse(Long.MAX_VALUE);
    }

    long used(String key) {
        return Amounts.measure(
                resourceOf(key), object.status().get("used").get(key).quantity().orElse(Quantity.ZERO));
    }

    /** A quota with scopes counts pods alone. */
    boolean hasScopes() {
        return !scopes.isEmpty();
    }

    boolean covers(PodFootprint pod, ClusterState cluster) {
        for (Requirement scope : scopes) {
            if (!isInScope(pod, scope, cluster)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInScope(PodFootprint pod, Requirement scope, ClusterState cluster) {
        return switch (scope.key()) {
            case "Terminating" -> pod.spec().get("activeDeadlineSeconds").isPresent();
            case "NotTerminating" -> pod.spec().get("activeDeadlineSeconds").isAbsent();
            case "BestEffort" -> isBestEffort(pod);
            case "NotBestEffort" -> !isBestEffort(pod);
            case "PriorityClass" -> {
                String name = new Priorities(cluster).classNameOf(pod);
                yield scope.accepts(name.isEmpty() ? null : name);
            }
            default -> false;
        };
    }

    private static List<Requirement> scopesOf(Manifest object) {
        List<Requirement> scopes = new ArrayList<>();
        object.spec().get("scopes").texts().forEach(name -> scopes.add(new Requirement(name, "Exists", List.of())));
        for (Field scope : object.spec().at("scopeSelector.matchExpressions").items()) {
            scopes.add(new Requirement(
                    scope.get("scopeName").text(),
                    scope.get("operator").text(),
                    scope.get("values").texts()));
        }
        return scopes;
    }

    private static boolean isBestEffort(PodFootprint pod) {
        Amounts asked = pod.requests().max(pod.limits()).minus(pod.overhead());
        return asked.cpu() == 0 && asked.memory() == 0;
    }
}
