package io.mysqlpreflight.operators.innodb.adapter;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Accounts;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.GeneratedObject;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Mysql;
import io.mysqlpreflight.model.Pod;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.RequiredApi;
import io.mysqlpreflight.model.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns an InnoDBCluster into the model. */
public final class ClusterAdapter {

    public static final String ROUTER = "router";
    public static final String MYSQL = "mysql";

    /** The Unix user and group of the servers and the backup Jobs. */
    public static final int MYSQL_USER = 27;

    private static final JsonNode ONE_NODE = Json.array().add("ReadWriteOnce");
    private static final Version STABLE_APIS = Version.of("2.0.7");

    private final Manifest cluster;
    private final Release release;
    private final Field spec;
    private final List<ServerSet> sets;

    public ClusterAdapter(Manifest cluster, Release release) {
        this.cluster = cluster;
        this.release = release;
        this.spec = cluster.spec();
        this.sets = ServerSet.allOf(cluster, release);
    }

    public Database database() {
        Backups backups = new Backups(cluster, release);
        List<Workload> workloads = new ArrayList<>();
        sets.forEach(set -> workloads.add(servers(set)));
        if (hasRouters()) {
            workloads.add(routers());
        }
        workloads.addAll(backups.jobs());
        List<GeneratedObject> objects = services();
        objects.addAll(backups.cronJobs());
        List<Reference> references = References.of(cluster, release, sets);
        references.addAll(backups.claims());
        return new Database(
                cluster,
                release,
                mysql(),
                workloads,
                objects,
                new Accounts(spec.get("secretName"), Optional.empty(), false),
                backups.setup(),
                references,
                requiredApis(),
                spec.implying(false),
                spec.get("tlsUseSelfSigned").implying(true));
    }

    /** What went amiss while the user's pod specs and claim templates were merged. */
    public List<Merge.Incident> mergeIncidents() {
        List<Merge.Incident> incidents = new ArrayList<>();
        for (ServerSet set : sets) {
            if (!set.podSpec().isEmpty()) {
                incidents.addAll(serverPod(set).incidents());
            }
            if (!set.claimTemplate().isEmpty()) {
                incidents.addAll(claim(set).incidents());
            }
        }
        if (hasRouters() && !spec.at("router.podSpec").isEmpty()) {
            incidents.addAll(routerPod().incidents());
        }
        return incidents;
    }

    private Merge serverPod(ServerSet set) {
        return new Merge(new ServerPod(spec, release, set).generated(), set.podSpec());
    }

    private Merge routerPod() {
        return new Merge(RouterPod.generated(cluster, release), spec.at("router.podSpec"));
    }

    private static Merge claim(ServerSet set) {
        Field template = set.claimTemplate();
        Field resources = template.get("resources");
        Field requests = Assembly.at(resources.get("requests"))
                .with("storage", resources.at("requests.storage").implying("2Gi"))
                .build();
        Field generated = Assembly.at(template)
                .with("accessModes", ONE_NODE)
                .with(
                        "resources",
                        Assembly.at(resources).with("requests", requests).build())
                .build();
        return new Merge(generated, template);
    }

    private Workload servers(ServerSet set) {
        Field block = set.block();
        Field template = set.claimTemplate();
        Pod pod = new Pod(
                PodLabels.merged(
                        PodLabels.ofServers(cluster.name(), set, release), Feature.POD_LABELS.in(block, release)),
                Feature.POD_ANNOTATIONS.in(block, release),
                serverPod(set).result());
        return new Workload(
                set.replica() ? "read replica " + block.get("name").text() : MYSQL,
                set.replica() ? Workload.Role.READ_REPLICA : Workload.Role.DATABASE,
                Workload.Controller.STATEFUL_SET,
                set.name(),
                block,
                set.instances(),
                pod,
                List.of(new DataVolume(
                        "datadir",
                        DataVolume.Type.CLAIM,
                        template,
                        claim(set).result(),
                        DataVolume.Growth.IGNORED,
                        template.asAbsent())));
    }

    private boolean hasRouters() {
        return spec.at("router.instances").intOr(1) != 0;
    }

    private Workload routers() {
        Field block = spec.get(ROUTER);
        Pod pod = new Pod(
                PodLabels.merged(PodLabels.ofRouters(cluster.name()), Feature.ROUTER_POD_LABELS.in(spec, release)),
                Feature.ROUTER_POD_ANNOTATIONS.in(spec, release),
                routerPod().result());
        return new Workload(
                ROUTER,
                Workload.Role.PROXY,
                Workload.Controller.DEPLOYMENT,
                Names.derived(cluster, cluster.nameField(), "-router"),
                block,
                block.get("instances").orImplied(1),
                pod,
                List.of());
    }

    private List<GeneratedObject> services() {
        Field service = Feature.SERVICE.in(spec, release);
        List<GeneratedObject> services = new ArrayList<>();
        services.add(new GeneratedObject(
                Kind.SERVICE,
                cluster.nameField(),
                service.get("labels"),
                service.get("annotations"),
                Assembly.at(service)
                        .with("type", service.get("type").orImplied("ClusterIP"))
                        .build()));
        for (ServerSet set : sets) {
            Field name = set.name();
            if (set.replica() && !name.isEmpty()) {
                services.add(new GeneratedObject(
                        Kind.SERVICE,
                        name.implying(name.text() + "-instances"),
                        name.asAbsent(),
                        name.asAbsent(),
                        name.asAbsent()));
            }
        }
        return services;
    }

    private Mysql mysql() {
        Field version = sets.get(0).version();
        Field keyring = Feature.KEYRING.in(spec, release);
        return new Mysql(
                version,
                Version.parse(version.text()),
                Optional.empty(),
                MYSQL,
                MyCnf.of(spec.get("mycnf")),
                Optional.empty(),
                keyring.at("encryptedFile.password").or(keyring.at("oci.keySecret")),
                /* needsQuorum= */ true);
    }

    private List<RequiredApi> requiredApis() {
        boolean beta = release.version().before(STABLE_APIS);
        Field schedules = spec.get("backupSchedules");
        RequiredApi budgets = RequiredApi.disruptionBudgets(beta, spec);
        return schedules.isEmpty() ? List.of(budgets) : List.of(budgets, RequiredApi.cronJobs(beta, schedules));
    }
}
