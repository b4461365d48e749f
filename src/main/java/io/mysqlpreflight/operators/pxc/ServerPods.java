package io.mysqlpreflight.operators.pxc;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.operators.percona.PodParts;
import java.util.ArrayList;
import java.util.List;

/** What the operator puts into a database pod. */
final class ServerPods {

    private static final JsonNode PORTS = PodParts.ports(3306, 4444, 4567, 4568, 33060, 33062);
    private static final Mounts MOUNTS = new Mounts()
            .claim("datadir", "/var/lib/mysql")
            .volume("config", "/etc/percona-xtradb-cluster.conf.d")
            .volume("tmp", "/tmp")
            .volume("ssl", "/etc/mysql/ssl")
            .volume("ssl-internal", "/etc/mysql/ssl-internal")
            .volume("mysql-users-secret-file", "/etc/mysql/mysql-users-secret")
            .volume("auto-config", "/etc/my.cnf.d")
            .volume("vault-keyring-secret", "/etc/mysql/vault-keyring-secret");
    private static final Mounts WITH_INIT_FILE = MOUNTS.volume("mysql-init-file", "/etc/mysql/init-file");

    private ServerPods() {}

    static StatefulSets.Parts parts(PxcCluster cluster, Containers build) {
        Field logs = cluster.spec().get("logcollector");
        Mounts mounts = build.withHookScript(cluster.crAtLeast(14) ? WITH_INIT_FILE : MOUNTS);
        List<Field> containers = new ArrayList<>();
        containers.add(Probes.added(build.main(PxcCluster.SERVERS, PORTS, mounts), cluster, PxcCluster.SERVERS));
        if (cluster.runs("logcollector")) {
            containers.add(build.helper("logs", logs).build());
            containers.add(build.helper("logrotate", logs).build());
        }
        build.pmmClient().ifPresent(containers::add);
        List<Field> volumes = mounts.volumesOf(build.block());
        if (!logs.get("configuration").isEmpty()) {
            volumes.add(Assembly.at(logs).with("name", "logcollector-config").build());
        }
        return new StatefulSets.Parts(List.of(build.scriptInstaller()), containers, volumes);
    }
}
