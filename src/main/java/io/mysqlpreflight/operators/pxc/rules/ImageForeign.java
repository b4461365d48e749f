package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Image;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The operator runs its own scripts inside each image, so only Percona's build for that role works. */
final class ImageForeign implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.image-foreign",
                    "An image is recognisably made for another role or another product.",
                    "The container lacks the programs that the operator starts, and crashes.",
                    "Use the image that the operator's release lists for that component.")
            .on("pxc");

    private static final Pattern ROLE_IN_TAG = Pattern.compile("-(haproxy|proxysql|backup|logcollector)\\b");
    private static final Map<String, String> ROLE_BY_NAME = Map.of(
            "percona-xtradb-cluster", "pxc",
            "haproxy", "haproxy",
            "proxysql2", "proxysql",
            "percona-xtrabackup", "backup",
            "pmm-client", "pmm");
    private static final Set<String> OTHER_PRODUCTS = Set.of(
            "mysql",
            "mariadb",
            "haproxy",
            "bitnami/mysql",
            "bitnami/mariadb",
            "bitnami/haproxy",
            "library/mysql",
            "library/mariadb",
            "library/haproxy",
            "percona/percona-server",
            "proxysql/proxysql",
            "fluent/fluent-bit");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        for (String role : List.of("pxc", "haproxy", "proxysql", "backup", "pmm", "logcollector")) {
            Field field = database.spec().get(role).get("image");
            if (!field.isEmpty() && cluster.uses(role) && isForeign(Image.parse(field.text()), role)) {
                out.at(field)
                        .problem(
                                "%s is not Percona's image for %s, and lacks what the operator runs in it",
                                field.text(), role)
                        .fix("Use the %s image that the operator's release lists", role);
            }
        }
    }

    private static boolean isForeign(Image image, String role) {
        String name = image.name();
        if (name.equals("percona-xtradb-cluster-operator")) {
            Matcher tagged = ROLE_IN_TAG.matcher(image.tag());
            return tagged.find() && !tagged.group(1).equals(role);
        }
        return !ROLE_BY_NAME.getOrDefault(name, role).equals(role)
                || OTHER_PRODUCTS.contains(image.repository().replace("docker.io/", ""));
    }
}
