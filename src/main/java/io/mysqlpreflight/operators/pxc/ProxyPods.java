package io.mysqlpreflight.operators.pxc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.operators.percona.PodParts;
import java.util.ArrayList;
import java.util.List;

/** What the operator puts into a proxy's pod. */
final class ProxyPods {

    private static final JsonNode HAPROXY_PORTS = PodParts.ports(3306, 3307, 3309, 33060, 33062);
    private static final JsonNode PROXYSQL_PORTS = PodParts.ports(3306, 6032);
    private static final Mounts HAPROXY_MOUNTS = new Mounts()
            .volume("haproxy-custom", "/etc/haproxy-custom/")
            .volume("haproxy-auto", "/etc/haproxy/pxc")
            .volume("mysql-users-secret-file", "/etc/mysql/mysql-users-secret");
    private static final Mounts PROXYSQL_MOUNTS = new Mounts()
            .claim("proxydata", "/var/lib/proxysql")
            .volume("ssl", "/etc/proxysql/ssl")
            .volume("ssl-internal", "/etc/proxysql/ssl-internal");
    private static final Mounts HAPROXY_WITH_SCRIPTS = HAPROXY_MOUNTS.volume("bin", "/opt/percona");
    private static final Mounts PROXYSQL_WITH_SCRIPTS = PROXYSQL_MOUNTS.volume("bin", "/opt/percona");

    private ProxyPods() {}

    static StatefulSets.Parts haproxy(PxcCluster cluster, Containers build) {
        Mounts mounts = build.withHookScript(cluster.crAtLeast(13) ? HAPROXY_WITH_SCRIPTS : HAPROXY_MOUNTS);
        List<Field> containers = new ArrayList<>();
        containers.add(
                Probes.added(build.main(PxcCluster.HAPROXY, HAPROXY_PORTS, mounts), cluster, PxcCluster.HAPROXY));
        containers.add(build.monitor("pxc-monit").build());
        List<Field> volumes = mounts.volumesOf(build.block());
        if (cluster.crAtLeast(9)) {
            build.pmmClient().ifPresent(containers::add);
            // The volume takes the Secret's name, which may be one that a volume cannot have.
            Field secret = build.block().get("envVarsSecret").or(cluster.objectName("env-vars-haproxy"));
            volumes.add(Assembly.at(secret).with("name", secret).build());
        }
        return new StatefulSets.Parts(initContainers(cluster, build, "haproxy-init"), containers, volumes);
    }

    static StatefulSets.Parts proxysql(PxcCluster cluster, Containers build) {
        Field block = build.block();
        Mounts mounts = build.withHookScript(cluster.crAtLeast(13) ? PROXYSQL_WITH_SCRIPTS : PROXYSQL_MOUNTS);
        List<Field> containers = new ArrayList<>();
        containers.add(build.main(PxcCluster.PROXYSQL, PROXYSQL_PORTS, mounts).build());
        containers.add(unconfinedMonitor(build, "pxc-monit"));
        if (!cluster.operatorAtLeast(19) || !block.at("scheduler.enabled").isTrue()) {
            containers.add(unconfinedMonitor(build, "proxysql-monit"));
        }
        build.pmmClient().ifPresent(containers::add);
        List<Field> volumes = mounts.volumesOf(block);
        if (!block.get("configuration").isEmpty()) {
            volumes.add(Assembly.at(block).with("name", "config").build());
        }
        return new StatefulSets.Parts(initContainers(cluster, build, "proxysql-init"), containers, volumes);
    }

    /** ProxySQL's helpers get no security context, whatever the manifest says. */
    private static Field unconfinedMonitor(Containers build, String name) {
        return build.monitor(name)
                .with("securityContext", MissingNode.getInstance())
                .build();
    }

    private static List<Field> initContainers(PxcCluster cluster, Containers build, String ownName) {
        if (cluster.crAtLeast(15)) {
            return List.of(build.scriptInstaller(), build.init(ownName, build.block()));
        }
        return cluster.crAtLeast(13) ? List.of(build.scriptInstaller()) : List.of();
    }
}
