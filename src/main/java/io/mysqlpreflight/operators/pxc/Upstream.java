package io.mysqlpreflight.operators.pxc;

/** Where the advisories' reports and fixes are. */
public final class Upstream {

    private Upstream() {}

    public static String ticket(int number) {
        return "https://perconadev.atlassian.net/browse/K8SPXC-" + number;
    }

    public static String github(String path) {
        return "https://github.com/percona/percona-xtradb-cluster-operator/" + path;
    }
}
