package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.percona.Component;
import io.mysqlpreflight.operators.percona.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A cluster's sets of pods, with the labels by which the operator selects them and keeps them apart. */
public final class Components {

    private static final List<String> BETA_KEYS =
            List.of(Spread.HOST, "failure-domain.beta.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/region");
    private static final List<String> TOPOLOGY_KEYS = Stream.concat(
                    BETA_KEYS.stream(), Stream.of("topology.kubernetes.io/zone", "topology.kubernetes.io/region"))
            .toList();

    private Components() {}

    static Component of(PxcCluster cluster, String name, Field block) {
        return new Component(
                block,
                Map.of(
                        "app.kubernetes.io/name", "percona-xtradb-cluster",
                        "app.kubernetes.io/part-of", "percona-xtradb-cluster",
                        "app.kubernetes.io/managed-by", "percona-xtradb-cluster-operator",
                        "app.kubernetes.io/instance", cluster.name(),
                        "app.kubernetes.io/component", name));
    }

    static Spread spread(PxcCluster cluster, Component component) {
        return new Spread(component, cluster.operatorAtLeast(11) ? TOPOLOGY_KEYS : BETA_KEYS, true);
    }

    /** Leaves out the affinity of a manifest that the operator rejects for having no servers. */
    public static List<Spread> spreads(Database database) {
        PxcCluster cluster = PxcCluster.of(database);
        List<Spread> spreads = new ArrayList<>();
        for (String name : cluster.components()) {
            Field block = cluster.spec().get(name);
            if (block.isPresent()) {
                spreads.add(spread(cluster, of(cluster, name, block)));
            }
        }
        return spreads;
    }
}
