package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.github;
import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.at;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.runs84;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Image;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Context;
import java.util.List;
import java.util.Map;

/** Images that do not go with the operator, or with {@code crVersion}. */
final class ImageBugs {

    private static final Map<String, Version> FIRST_WITHOUT_PEER_LIST =
            Map.of("haproxy", Version.of("2.8.11"), "proxysql2", Version.of("2.7.1"));

    private ImageBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("cr-version-from-api", "<=1.11")
                        .fixedIn("1.12.0")
                        .see(github("blob/v1.11.0/pkg/apis/pxc/v1/pxc_types.go"))
                        .when(
                                "crVersion is empty and apiVersion is v1",
                                at(
                                        "crVersion",
                                        (database, cluster) ->
                                                cluster.spec().get("crVersion").isEmpty()
                                                        && appliedAsV1(database, cluster)))
                        .warns("kubectl apply makes crVersion 1, and the pods are built as by the first release")
                        .workaround("Write crVersion"),
                bug("mysql-8-4", "<=1.15")
                        .fixedIn("1.16.0")
                        .see(github("pull/1878"))
                        .when("the image is MySQL 8.4", at("pxc.image", (database, cluster) -> runs84(database)))
                        .denies("the entrypoint gives it options of 5.7, and mysqld exits")
                        .workaround("Use an 8.0 image"),
                bug("mysql-8-4-keyring", "1.16-1.18")
                        .fixedIn("1.19.0")
                        .see(ticket(1511))
                        .when("a Vault Secret exists for MySQL 8.4", ImageBugs::keyringOn84)
                        .warns("the keyring component is not set up, and encryption does not work")
                        .workaround("Use MySQL 8.0 for encrypted data"),
                bug("mysql-8-4-upgrades", "1.16-1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1513))
                        .when(
                                "automatic upgrades are on for MySQL 8.4",
                                at(
                                        "upgradeOptions.apply",
                                        (database, cluster) -> runs84(database) && cluster.upgradesItself()))
                        .warns("the version service does not know that series")
                        .workaround("Set apply: disabled"),
                bug("mysql-8-4-jemalloc", "1.19")
                        .fixedIn("1.20.0")
                        .see(ticket(1831))
                        .when(
                                "jemalloc is chosen for MySQL 8.4",
                                at(
                                        "pxc.mysqlAllocator",
                                        (database, cluster) -> runs84(database)
                                                && cluster.servers()
                                                        .get("mysqlAllocator")
                                                        .text()
                                                        .equalsIgnoreCase("jemalloc")))
                        .warns("it preloads libjemalloc.so.1, which that image lacks")
                        .workaround("Set LD_PRELOAD to /usr/lib64/libjemalloc.so.2 in the envVarsSecret"),
                bug("mysql-8-4-proxysql-pmm", "1.19")
                        .fixedIn("1.20.0")
                        .see(ticket(1830))
                        .when(
                                "PMM monitors ProxySQL in front of MySQL 8.4",
                                at(
                                        "pmm.enabled",
                                        (database, cluster) -> runs84(database)
                                                && cluster.runs("pmm")
                                                && cluster.runs(PxcCluster.PROXYSQL)))
                        .warns("the exporter cannot log in to ProxySQL")
                        .workaround("Do without ProxySQL's metrics"),
                bug("proxy-image-too-new", "1.8+")
                        .see(ticket(1532))
                        .when(
                                "a proxy image without peer-list is used below crVersion 1.15",
                                ImageBugs::proxiesWithoutPeerList)
                        .warns("its pxc-monit container cannot start")
                        .workaround("Use the proxy image of your crVersion, or raise that first"),
                bug("backup-image-too-new", "1.8+")
                        .see(ticket(1415))
                        .when(
                                "the plain percona-xtrabackup image is used below crVersion 1.18",
                                at(
                                        "backup.image",
                                        (database, cluster) -> !cluster.crAtLeast(18) && isPlainXtraBackup(database)))
                        .warns("backups and restores call scripts that it does not have")
                        .workaround("Use the backup image of your crVersion, or raise that first"),
                bug("init-image-name", "1.8+")
                        .see(github("blob/v1.19.0/pkg/k8s/utils.go"))
                        .when(
                                "crVersion differs from an operator whose image has a registry port or only a digest",
                                ImageBugs::initImageBroken)
                        .warns("the init image's name is cut at the first colon and cannot be pulled")
                        .workaround("Set spec.initContainer.image, or spec.initImage before 1.14"));
    }

    private static boolean isPlainXtraBackup(Database database) {
        return Image.parse(database.backups().image().text()).name().equals("percona-xtrabackup");
    }

    private static void keyringOn84(Database database, Context context, Advisory.Hits hits) {
        Field secret = database.mysql().keyringSecret();
        if (runs84(database)
                && hits.known(context.cluster().secret(database.namespace(), secret.text()))
                        .isPresent()) {
            hits.at(secret);
        }
    }

    private static void proxiesWithoutPeerList(Database database, Context context, Advisory.Hits hits) {
        PxcCluster cluster = PxcCluster.of(database);
        if (cluster.crAtLeast(15)) {
            return;
        }
        for (String proxy : cluster.proxies()) {
            Field field = database.spec().get(proxy).get("image");
            Image image = Image.parse(field.text());
            Version first = FIRST_WITHOUT_PEER_LIST.get(image.name());
            if (first != null
                    && Version.parse(image.tag())
                            .filter(version -> version.atLeast(first))
                            .isPresent()) {
                hits.at(field);
            }
        }
    }

    private static void initImageBroken(Database database, Context context, Advisory.Hits hits) {
        Field named =
                database.spec().at("initContainer.image").or(database.spec().get("initImage"));
        if (PxcCluster.of(database).crVersion().equals(database.release().version()) || !named.isEmpty()) {
            return;
        }
        hits.known(context.cluster().list(Kind.DEPLOYMENT, ClusterState.ALL_NAMESPACES)).orElse(List.of()).stream()
                .map(deployment ->
                        deployment.spec().at("template.spec.containers").named("percona-xtradb-cluster-operator"))
                .map(container -> Image.parse(container.get("image").text()))
                .filter(image -> image.repository().contains(":")
                        || (image.tag().isEmpty() && !image.digest().isEmpty()))
                .findAny()
                .ifPresent(image -> hits.at(database.spec().get("crVersion")));
    }

    /** The API server may have converted the object; kubectl's annotation keeps the version that was written. */
    private static boolean appliedAsV1(Database database, PxcCluster cluster) {
        Manifest manifest = database.manifest();
        return manifest.annotation(Manifest.LAST_APPLIED).isPresent()
                ? cluster.crVersion().before(1, 1)
                : manifest.version().equals("v1");
    }
}
