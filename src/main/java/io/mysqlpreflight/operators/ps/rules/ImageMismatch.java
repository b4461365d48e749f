package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Image;
import io.mysqlpreflight.model.Container;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Mysql;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.ps.Part;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Only well-known names are judged, since a mirror may call an image anything. */
final class ImageMismatch implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "ps.image-mismatch",
                    "A component's image is that of another program, or the router is of an older series than the servers.",
                    "The container cannot find or run its program, and restarts for ever.",
                    "Use the image that the release's sample gives for the component.")
            .on("ps")
            .see("https://github.com/percona/percona-server-mysql-operator/issues/1193");

    private static final Map<String, String> IMAGE_OF_CONTAINER = Map.of(
            "mysql", "percona-server",
            "haproxy", "haproxy",
            "router", "percona-mysql-router",
            "orchestrator", "percona-orchestrator",
            "xtrabackup", "percona-xtrabackup",
            "pt-heartbeat", "percona-toolkit",
            "pmm-client", "pmm-client",
            "binlog-server", "percona-server-mysql-operator:<release>-binlog-server-<version>");

    private static final Pattern RELEASE_TAG = Pattern.compile("[\\d.]+");

    /** These lack Percona's paths and tools, which the entrypoint relies on. */
    private static final Pattern OTHER_SERVER = Pattern.compile(
            "(?:docker\\.io/)?(?:(?:library|bitnami)/)?(?:mysql|mariadb)|(?:.*/)?(?:mysql/(?:mysql|community|enterprise)-server|percona-xtradb-cluster)");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Set<String> judged = new HashSet<>();
        for (Workload workload : database.workloads()) {
            for (Container container : workload.pod().containers()) {
                String expected = IMAGE_OF_CONTAINER.get(container.name());
                if (expected != null
                        && !container.spec().path().key().equals("sidecars")
                        && judged.add(container.name())) {
                    checkProgram(container, expected, out);
                }
            }
        }
        database.workload(Part.ROUTER.appName())
                .ifPresent(router -> checkRouter(router.block().get("image"), database, out));
    }

    private static void checkProgram(Container container, String expected, Findings out) {
        Field field = container.spec().get("image");
        Image image = Image.parse(field.text());
        boolean plainOperator = image.name().equals("percona-server-mysql-operator")
                && RELEASE_TAG.matcher(image.tag()).matches();
        boolean another =
                IMAGE_OF_CONTAINER.containsValue(image.name()) && !image.name().equals(expected);
        if (another || plainOperator || OTHER_SERVER.matcher(image.repository()).matches()) {
            out.at(field)
                    .problem(
                            "%s is not an image that the %s container can run, so it restarts for ever",
                            field.text(), container.name())
                    .fix("Use percona/%s", expected);
        }
    }

    private static void checkRouter(Field image, Database database, Findings out) {
        database.mysql()
                .version()
                .ifPresent(server -> Mysql.versionOfImage(image.text())
                        .filter(router -> router.before(server) && !router.sameSeries(server))
                        .ifPresent(router -> out.at(image)
                                .problem(
                                        "is Router %s, which does not support the newer MySQL %s and may refuse its metadata",
                                        router.series(), server.series())
                                .fix("Use Router %s", server.series())));
    }
}
