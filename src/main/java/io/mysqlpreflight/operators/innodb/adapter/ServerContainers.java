package io.mysqlpreflight.operators.innodb.adapter;

import static io.mysqlpreflight.operators.innodb.adapter.ClusterAdapter.MYSQL_USER;
import static io.mysqlpreflight.operators.innodb.adapter.Templates.mount;
import static io.mysqlpreflight.operators.innodb.adapter.Templates.variables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.Release;
import java.util.List;

/** The five containers of every server pod, without their images and the mounts of optional features. */
record ServerContainers(
        ObjectNode fixDatadir, ObjectNode initConf, ObjectNode initMysql, ObjectNode sidecar, ObjectNode mysql) {

    static final String DATA_DIRECTORY = "/var/lib/mysql";

    private static final ServerContainers LEGACY = build(false, false);
    private static final ServerContainers HARDENED = build(true, false);
    private static final ServerContainers NON_ROOT = build(true, true);

    /** The trees are shared, and must not be changed. */
    static ServerContainers of(Release release) {
        if (!Templates.isHardened(release)) {
            return LEGACY;
        }
        return Templates.isExplicitlyNonRoot(release) ? NON_ROOT : HARDENED;
    }

    private static ServerContainers build(boolean hardened, boolean nonRoot) {
        ServerContainers all = new ServerContainers(
                newFixDatadir(hardened, nonRoot), newInitConf(), newInitMysql(), newSidecar(), newMysql());
        for (ObjectNode container : List.of(all.initConf, all.initMysql, all.sidecar, all.mysql)) {
            boolean runsMysqld = container.has("args");
            if (hardened) {
                harden(container, runsMysqld, nonRoot);
            } else {
                container.set("securityContext", legacyContext(runsMysqld));
            }
        }
        return all;
    }

    private static void harden(ObjectNode container, boolean runsMysqld, boolean nonRoot) {
        ObjectNode context = Templates.lockedDown();
        container.set("securityContext", nonRoot ? context.put("runAsNonRoot", true) : context);
        mount(container, container.get("name").asText() + "-tmp", "/tmp");
        if (runsMysqld) {
            mount(container, "varlibmysqlfiles", "/var/lib/mysql-files");
        }
    }

    private static JsonNode legacyContext(boolean runsMysqld) {
        return runsMysqld ? Json.constant("""
                        {"capabilities": {"add": ["DAC_OVERRIDE", "SETGID", "SETUID", "SYS_NICE", "SYS_RESOURCE"],
                                          "drop": ["AUDIT_CONTROL"]}}""") : Json.object().put("runAsUser", MYSQL_USER);
    }

    private static ObjectNode newFixDatadir(boolean hardened, boolean nonRoot) {
        ObjectNode container = running("fixdatadir", "command", "bash");
        ObjectNode context = (hardened ? Templates.lockedDown() : Json.object()).put("runAsUser", 0);
        if (hardened) {
            context.withObjectProperty("capabilities")
                    .putArray("add")
                    .add("CHOWN")
                    .add("FOWNER");
        }
        container.set("securityContext", nonRoot ? context.put("runAsNonRoot", false) : context);
        mount(container, "datadir", DATA_DIRECTORY);
        return container;
    }

    private static ObjectNode newInitConf() {
        ObjectNode container = running("initconf", "command", "mysqlsh");
        variables(container, "MYSQLSH_USER_CONFIG_HOME");
        mount(container, "initconfdir", "/mnt/initconf");
        mount(container, "datadir", DATA_DIRECTORY);
        mount(container, "mycnfdata", "/mnt/mycnfdata");
        return container;
    }

    private static ObjectNode newInitMysql() {
        ObjectNode container = running("initmysql", "args", "mysqld");
        variables(container, "MYSQL_INITIALIZE_ONLY", "MYSQLSH_USER_CONFIG_HOME");
        mount(container, "datadir", DATA_DIRECTORY);
        mountSocketAndOptions(container);
        mount(container, "mycnfdata", "/docker-entrypoint-initdb.d");
        return container;
    }

    private static ObjectNode newSidecar() {
        ObjectNode container = running("sidecar", "command", "mysqlsh");
        variables(container, "MYSQL_UNIX_PORT", "MYSQLSH_USER_CONFIG_HOME");
        mountSocketAndOptions(container);
        mount(container, "shellhome", "/mysqlsh");
        return container;
    }

    /** The template spells its probes' timeouts "timeout", which is no field, so Kubernetes' one second applies. */
    private static ObjectNode newMysql() {
        ObjectNode container = running("mysql", "args", "mysqld").setAll((ObjectNode) Json.constant("""
                {"startupProbe": {"exec": {"command": ["/livenessprobe.sh", "8"]},
                                  "initialDelaySeconds": 5, "periodSeconds": 3, "failureThreshold": 10000},
                 "readinessProbe": {"exec": {"command": ["/readinessprobe.sh"]},
                                    "initialDelaySeconds": 10, "periodSeconds": 5, "failureThreshold": 10000},
                 "livenessProbe": {"exec": {"command": ["/livenessprobe.sh"]},
                                   "initialDelaySeconds": 15, "periodSeconds": 15, "failureThreshold": 10},
                 "lifecycle": {"preStop": {"exec": {"command": ["sh"]}}},
                 "ports": [{"name": "mysql", "containerPort": 3306}, {"name": "mysqlx", "containerPort": 33060},
                           {"name": "gr-xcom", "containerPort": 33061}]}"""));
        variables(container, "MYSQL_UNIX_PORT");
        mount(container, "datadir", DATA_DIRECTORY);
        mountSocketAndOptions(container);
        mount(container, "initconfdir", "/livenessprobe.sh");
        mount(container, "initconfdir", "/readinessprobe.sh");
        return container;
    }

    private static void mountSocketAndOptions(ObjectNode container) {
        mount(container, "rundir", "/var/run/mysqld");
        mount(container, "mycnfdata", "/etc/my.cnf.d");
        mount(container, "mycnfdata", "/etc/my.cnf");
    }

    private static ObjectNode running(String name, String key, String program) {
        ObjectNode container = Json.object().put("name", name);
        container.putArray(key).add(program);
        return container;
    }
}
