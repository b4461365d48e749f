package io.mysqlpreflight.operators.innodb.adapter;

import static io.mysqlpreflight.operators.innodb.adapter.ClusterAdapter.MYSQL_USER;
import static io.mysqlpreflight.operators.innodb.adapter.Templates.mount;
import static io.mysqlpreflight.operators.innodb.adapter.Templates.volume;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pod spec that the operator generates for a {@link ServerSet}, before {@code podSpec} is merged over it. */
final class ServerPod {

    private static final JsonNode READINESS_GATES = Json.constant("""
            [{"conditionType": "mysql.oracle.com/configured"}, {"conditionType": "mysql.oracle.com/ready"}]""");
    private static final List<JsonNode> BASE_VOLUMES = List.of(
            volume("mycnfdata", "emptyDir"),
            volume("rundir", "emptyDir"),
            volume("shellhome", "emptyDir"),
            volume("initconfdir", "configMap"));
    private static final List<JsonNode> SCRATCH_VOLUMES = Stream.of(
                    "varlibmysqlfiles", "initconf-tmp", "initmysql-tmp", "mysql-tmp", "sidecar-tmp")
            .map(name -> volume(name, "emptyDir"))
            .toList();
    private static final List<JsonNode> LOG_OPTION_FILES = Stream.of("general", "error", "slow-query")
            .map(log -> volume(log + "-log-config", "configMap"))
            .toList();
    private static final Version EXPORTER_OPTION_FILE = Version.of("2.1.3");
    private static final Version ROOT_SECRET_MOUNTED = Version.of("2.2.1");

    private final Field spec;
    private final Release release;
    private final ServerSet set;
    private final Field podSpec;
    private final Optional<Keyring> keyring;
    private final boolean ownCertificates;
    private final List<Field> volumes = new ArrayList<>();

    ServerPod(Field spec, Release release, ServerSet set) {
        this.spec = spec;
        this.release = release;
        this.set = set;
        this.podSpec = set.podSpec();
        this.keyring = Keyring.of(spec, release);
        this.ownCertificates = !spec.get("tlsUseSelfSigned").isTrue();
    }

    Field generated() {
        addOwnVolumes();
        ServerContainers base = ServerContainers.of(release);
        String operatorImage = Templates.operatorImage(spec, release);
        String serverImage =
                Templates.image(spec, release, "server", set.version().text());
        Field permissions = Feature.DATADIR_PERMISSIONS.in(spec, release);

        Field initList = podSpec.get("initContainers");
        List<Field> init = new ArrayList<>();
        if (!permissions.get("setRightsUsingInitContainer").isFalse()) {
            init.add(initList.implying(withImage(base.fixDatadir(), operatorImage)));
        }
        init.add(initList.implying(withImage(base.initConf(), operatorImage)));
        init.add(initList.implying(withKeyring(withImage(base.initMysql(), serverImage))));

        Field list = podSpec.get("containers");
        List<Field> containers = new ArrayList<>();
        containers.add(list.implying(withCertificates(withImage(base.sidecar(), operatorImage))));
        containers.add(list.implying(withKeyring(withCertificates(withImage(base.mysql(), serverImage)))));
        addExporter(list, containers);
        addLogCollector(list, containers);

        return Assembly.at(podSpec)
                .with("serviceAccountName", Templates.serviceAccount(spec, set.name()))
                .with("readinessGates", READINESS_GATES)
                .with("securityContext", securityContext(permissions.get("fsGroupChangePolicy")))
                .with("terminationGracePeriodSeconds", podSpec.implying(120))
                .with("initContainers", Field.listOf(initList, init))
                .with("containers", Field.listOf(list, containers))
                .with("volumes", Field.listOf(podSpec.get("volumes"), volumes))
                .build();
    }

    private Field securityContext(Field changePolicy) {
        Field context = podSpec.get("securityContext")
                .implying(Templates.runningAs(MYSQL_USER, Templates.isExplicitlyNonRoot(release)));
        return changePolicy.isEmpty()
                ? context
                : Assembly.over(context)
                        .with("fsGroupChangePolicy", changePolicy)
                        .build();
    }

    private void addOwnVolumes() {
        BASE_VOLUMES.forEach(this::addVolume);
        if (Templates.isHardened(release)) {
            SCRATCH_VOLUMES.forEach(this::addVolume);
        }
        if (release.version().atLeast(ROOT_SECRET_MOUNTED)) {
            addVolume(volume("rootcreds", "secret"));
        }
        if (ownCertificates) {
            addVolume(volume("ssldata", "projected"));
        }
        if (Feature.LOGS.in(spec, release).isPresent()) {
            LOG_OPTION_FILES.forEach(this::addVolume);
        }
        if (keyring.isPresent()) {
            addVolume(volume("globalcomponentconf", "configMap"));
            addVolume(keyring.get().settingsVolume());
        }
        keyring.filter(Keyring::hasVolume)
                .ifPresent(ring -> volumes.add(Assembly.over(ring.storage())
                        .with("name", ring.volumeName())
                        .build()));
    }

    private void addVolume(JsonNode volume) {
        volumes.add(podSpec.get("volumes").implying(volume));
    }

    private static ObjectNode withImage(ObjectNode shared, String image) {
        return Json.object().<ObjectNode>setAll(shared).put("image", image);
    }

    private ObjectNode withCertificates(ObjectNode container) {
        return ownCertificates ? withMount(container, "ssldata", "/etc/mysql-ssl") : container;
    }

    private ObjectNode withKeyring(ObjectNode container) {
        return keyring.filter(Keyring::hasVolume)
                .map(ring -> withMount(container, ring.volumeName(), Keyring.MOUNT_PATH))
                .orElse(container);
    }

    private static ObjectNode withMount(ObjectNode container, String volume, String path) {
        container.set("volumeMounts", container.get("volumeMounts").deepCopy());
        mount(container, volume, path);
        return container;
    }

    private void addExporter(Field list, List<Field> containers) {
        Field metrics = Feature.METRICS.in(spec, release);
        if (!metrics.get("enable").isTrue()) {
            return;
        }
        ObjectNode exporter = Json.object().put("name", "metrics");
        exporter.set(
                "securityContext", Templates.lockedDown().put("runAsUser", 2).put("runAsGroup", MYSQL_USER));
        exporter.putArray("ports").addObject().put("name", "metrics").put("containerPort", 9104);
        Templates.variables(exporter, "DATA_SOURCE_NAME");
        mount(exporter, "rundir", "/var/run/mysqld");
        if (release.version().atLeast(EXPORTER_OPTION_FILE)) {
            mount(exporter, "metrics", "/tmp/metrics/metrics.cnf");
            addVolume(volume("metrics", "configMap"));
        }
        if (!metrics.get("webConfig").isEmpty()) {
            mount(exporter, "metrics-web-config", "/config");
            addVolume(volume("metrics-web-config", "configMap"));
        }
        if (!metrics.get("tlsSecret").isEmpty()) {
            mount(exporter, "metrics-tls", "/tls");
            addVolume(volume("metrics-tls", "secret"));
        }
        containers.add(
                Assembly.over(list.implying(exporter)).copying(metrics, "image").build());
    }

    private void addLogCollector(Field list, List<Field> containers) {
        Field logs = Feature.LOGS.in(spec, release);
        Field settings = logs.get("collector");
        if (Logs.collected(logs).isEmpty() || settings.get("image").isAbsent()) {
            return;
        }
        ObjectNode collector = Json.object();
        collector.putObject("securityContext").put("readOnlyRootFilesystem", false);
        mount(collector, "datadir", ServerContainers.DATA_DIRECTORY);
        mount(collector, "fluentd-config", "/tmp/fluent.conf");
        addVolume(volume("fluentd-config", "configMap"));
        containers.add(Assembly.over(list.implying(collector))
                .with("name", settings.get("containerName").orImplied("logcollector"))
                .copying(settings, "image", "env")
                .build());
    }
}
