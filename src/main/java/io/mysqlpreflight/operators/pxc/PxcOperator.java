package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.defaults.Defaults;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.Identity;
import io.mysqlpreflight.operators.Operator;
import io.mysqlpreflight.operators.Recovery;
import io.mysqlpreflight.operators.percona.Spread;
import io.mysqlpreflight.operators.pxc.advisories.PxcAdvisories;
import io.mysqlpreflight.operators.pxc.restore.PxcRecovery;
import io.mysqlpreflight.operators.pxc.rules.PxcRules;
import io.mysqlpreflight.rules.RuleSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Percona XtraDB Cluster. */
public final class PxcOperator implements Operator {

    private static final String GROUP = "pxc.percona.com";

    private static final Identity IDENTITY = new Identity(
            "pxc",
            "Percona XtraDB Cluster",
            new Kind(GROUP, "v1", "PerconaXtraDBCluster", "perconaxtradbclusters", true),
            new Kind(GROUP, "v1", "PerconaXtraDBClusterBackup", "perconaxtradbclusterbackups", true),
            Optional.of(new Kind(GROUP, "v1", "PerconaXtraDBClusterRestore", "perconaxtradbclusterrestores", true)),
            Optional.of("pxc.size"),
            Identity.releases(
                    "1.8.0", "1.9.0", "1.10.0", "1.11.0", "1.12.0", "1.13.0", "1.14.0", "1.14.1", "1.15.0", "1.15.1",
                    "1.16.0", "1.16.1", "1.17.0", "1.18.0", "1.19.0"),
            true,
            Set.of("percona-xtradb-cluster-operator"),
            Pattern.compile("v?(\\d+\\.\\d+(?:\\.\\d+)?)(?:-.*)?"),
            Pattern.compile("percona-xtradb-cluster-operator|(.+-)?pxc-operator"));

    private final Recovery recovery = new PxcRecovery();

    @Override
    public Identity identity() {
        return IDENTITY;
    }

    @Override
    public Optional<Version> releaseHint(Manifest cluster) {
        return Version.parse(cluster.spec().get("crVersion").text())
                .or(() -> Version.parse(cluster.version().replace('-', '.')));
    }

    @Override
    public Database database(Manifest cluster, Release release) {
        return ClusterReader.read(cluster, release);
    }

    @Override
    public void addDefaults(Database database, Defaults defaults) {
        for (Spread spread : Components.spreads(database)) {
            // A default under advanced selects the pods by the cluster's name, which generateName has yet to supply.
            if (spread.advanced().isAbsent() || !database.name().isEmpty()) {
                spread.addDefault(defaults);
            }
        }
        Probes.addDefaults(database, defaults);
    }

    @Override
    public RuleSet rules() {
        return RuleSet.union(PxcRules.all(IDENTITY), PxcAdvisories.all());
    }

    @Override
    public Recovery recovery() {
        return recovery;
    }
}
