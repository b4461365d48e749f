package io.mysqlpreflight.operators.innodb.adapter;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Subject;

/** A field of the InnoDBCluster that older releases do not have. */
public enum Feature {
    KEYRING("keyring", "2.0.8"),
    POD_LABELS("podLabels", "2.0.8"),
    POD_ANNOTATIONS("podAnnotations", "2.0.8"),
    ROUTER_POD_LABELS("router.podLabels", "2.0.8"),
    ROUTER_POD_ANNOTATIONS("router.podAnnotations", "2.0.8"),
    DUMP_LOAD_OPTIONS("initDB.dump.options", "2.0.8"),
    METRICS("metrics", "2.1.0"),
    LOGS("logs", "2.1.1"),
    SERVICE("service", "2.1.1"),
    READ_REPLICAS("readReplicas", "2.1.1"),
    ROUTER_OPTIONS("router.options", "2.1.1"),
    ROUTER_BOOTSTRAP_OPTIONS("router.bootstrapOptions", "2.1.1"),
    ROUTING_OPTIONS("router.routingOptions", "2.1.1"),
    FQDN_TEMPLATE("serviceFqdnTemplate", "2.1.3"),
    DATADIR_PERMISSIONS("datadirPermissions", "2.2.2");

    /** The release that added {@code timeZone} to the items of {@code backupSchedules}. */
    public static final Version SCHEDULE_TIME_ZONES = Version.of("2.1.2");

    private final String keys;

    @SuppressWarnings("ImmutableEnumChecker") // A Version is three ints.
    private final Version since;

    Feature(String keys, String since) {
        this.keys = keys;
        this.since = Version.of(since);
    }

    public Version since() {
        return since;
    }

    public boolean isIn(Release release) {
        return release.version().atLeast(since);
    }

    /** The field as the user wrote it. */
    public Field writtenIn(Field spec) {
        return spec.at(keys);
    }

    /** The field as the release sees it: absent if the release does not have it. */
    public Field in(Field spec, Release release) {
        Field field = writtenIn(spec);
        return isIn(release) ? field : field.asAbsent();
    }

    public Field in(Subject cluster) {
        return in(cluster.spec(), cluster.release());
    }
}
