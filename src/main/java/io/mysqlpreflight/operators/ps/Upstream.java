package io.mysqlpreflight.operators.ps;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Advisory;

/** Where the advisories' reports and fixes are. */
public final class Upstream {

    private static final String REPOSITORY = "https://github.com/percona/percona-server-mysql-operator/";

    private Upstream() {}

    /** Begins an advisory about clusters. */
    public static Advisory.Entry<Database> advisory(String name, String releases) {
        return Advisory.<Database>named("advisory.ps-" + name).in("ps", releases);
    }

    public static String pull(int number) {
        return REPOSITORY + "pull/" + number;
    }

    public static String issue(int number) {
        return REPOSITORY + "issues/" + number;
    }

    public static String source(String tag, String path) {
        return REPOSITORY + "blob/" + tag + "/" + path;
    }

    public static String docs(String page) {
        return "https://github.com/percona/k8sps-docs/blob/main/docs/" + page + ".md";
    }
}
