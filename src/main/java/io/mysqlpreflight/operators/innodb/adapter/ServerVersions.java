package io.mysqlpreflight.operators.innodb.adapter;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.manifest.VersionRange;
import io.mysqlpreflight.model.Release;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The MySQL versions that each release of the operator ships with and accepts. */
public final class ServerVersions {

    /** Set once, when the cluster is created, to the operator's whole tag. */
    public static final String CREATED_BY = "mysql.oracle.com/mysql-operator-version";

    public static final Version OLDEST = Version.of("8.0.27");

    /** The operator's tags. Those after 2.0.16, 2.1.5 and 2.2.2 are known from the release notes alone. */
    private static final String TAGS = """
            8.0.30-2.0.5 8.0.30-2.0.6 8.0.31-2.0.7 8.0.32-2.0.8 8.0.33-2.0.9 8.0.33-2.0.10 8.0.34-2.0.11
            8.0.35-2.0.12 8.0.36-2.0.13 8.0.37-2.0.14 8.0.38-2.0.15 8.0.40-2.0.16 8.0.41-2.0.17 8.0.42-2.0.18
            8.0.43-2.0.19 8.0.44-2.0.20 8.0.45-2.0.21
            8.1.0-2.1.0 8.2.0-2.1.1 8.3.0-2.1.2 8.4.0-2.1.3 8.4.1-2.1.4 8.4.3-2.1.5 8.4.4-2.1.6 8.4.5-2.1.7
            8.4.6-2.1.8 8.4.7-2.1.9
            9.0.0-2.2.0 9.0.1-2.2.1 9.1.0-2.2.2 9.2.0-2.2.3 9.3.0-2.2.4 9.4.0-2.2.5 9.5.0-2.2.6 9.6.0-2.2.7
            9.7.0-2.2.8""";

    private static final Map<Version, Version> DEFAULTS = Stream.of(TAGS.split("\\s+", -1))
            .collect(Collectors.toUnmodifiableMap(tag -> Version.of(tag.substring(tag.indexOf('-') + 1)), Version::of));
    private static final VersionRange ACCEPT_THEIR_WHOLE_SERIES = VersionRange.of("2.0.14-2.0, 2.1.3-2.1, 2.2.8");
    private static final int LAST_PATCH = 99;

    private ServerVersions() {}

    /** What the release installs when {@code version} is left out; empty for a release that is not known. */
    public static Optional<Version> defaultOf(Release release) {
        return Optional.ofNullable(DEFAULTS.get(release.version()));
    }

    public static Optional<Version> newestAcceptedBy(Release release) {
        return defaultOf(release)
                .map(version -> release.in(ACCEPT_THEIR_WHOLE_SERIES)
                        ? new Version(version.major(), version.minor(), LAST_PATCH)
                        : version);
    }

    /** The series alone, for a limit that admits all of its patch releases. */
    public static String describe(Version newestAccepted) {
        return newestAccepted.patch() == LAST_PATCH ? newestAccepted.series() : newestAccepted.toString();
    }

    /** The servers' version. Without one written, they keep the default of the release that created them. */
    public static Field of(Manifest cluster, Release release) {
        Field written = cluster.spec().get("version");
        return written.isEmpty()
                ? orDefault(
                        written,
                        Version.parse(cluster.annotation(CREATED_BY).text())
                                .filter(OLDEST::before)
                                .or(() -> defaultOf(release)))
                : written;
    }

    /** A read replica does not inherit the servers' version. */
    static Field ofReplica(Field replica, Release release) {
        return orDefault(replica.get("version"), defaultOf(release));
    }

    private static Field orDefault(Field written, Optional<Version> fallback) {
        return fallback.map(version -> written.orImplied(version.toString())).orElse(written);
    }
}
