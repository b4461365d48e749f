package io.mysqlpreflight.manifest.yaml;

/** Why some input cannot be read. The cause never quotes a value, since that could be a Secret's. */
public record ReadError(Location location, String cause) {

    public static final String UNRENDERED_TEMPLATE =
            "unrendered template ({{ }}); render it first, as in: helm template CHART | mysql-preflight check -";

    static final String JSON_COMMENT = "JSON has no comments; remove this one, or write YAML and start it with #";

    @Override
    public String toString() {
        return location + ": " + cause;
    }
}
