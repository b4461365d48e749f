package io.mysqlpreflight.model;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Image;
import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.manifest.Version;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The server program and its settings.
 *
 * @param versionField the image or version field that selects the server
 * @param version empty when the tag does not tell; a tag such as {@code 8.0} has patch 0
 * @param running what the status reports
 * @param container the name of the container that runs mysqld
 * @param tuning what the operator derives from the memory of that container, if anything
 * @param keyringSecret the name of the Secret that configures data-at-rest encryption; implied names are optional
 * @param needsQuorum whether writes stop without a majority of the servers, which asynchronous replicas do not need
 */
public record Mysql(
        Field versionField,
        Optional<Version> version,
        Optional<Version> running,
        String container,
        MyCnf configuration,
        Optional<Tuning> tuning,
        Field keyringSecret,
        boolean needsQuorum) {

    private static final Pattern SERVER_VERSION = Pattern.compile(
            "(?:v|.*?(?:pxc|psmysql|mysql|backup)-?)??((?:5\\.[67]|8\\.[0-4]|9\\.\\d)(?:\\.\\d{1,3})?)(?![\\d.]).*");

    private static final TextCache<Optional<Version>> VERSIONS = new TextCache<>(Mysql::readVersion);

    /**
     * Options that the operator sets from the container's memory; each is empty when the user sets it.
     *
     * @param memory the limit or request that the figures derive from
     */
    public record Tuning(Field memory, OptionalLong bufferPoolBytes, OptionalLong maxConnections) {}

    /** Whether the server is known to be of this series or a later one. */
    public boolean atLeast(int major, int minor) {
        return version.isPresent() && version.get().atLeast(major, minor);
    }

    /** Whether the server is known to be of an earlier series. */
    public boolean before(int major, int minor) {
        return version.isPresent() && version.get().before(major, minor);
    }

    /**
     * The MySQL version in an image's tag, as in {@code 8.0.42-33.1}, {@code main-pxc8.0} or {@code 1.14.0-pxc5.7-backup}.
     */
    public static Optional<Version> versionOfImage(String image) {
        return VERSIONS.get(image);
    }

    private static Optional<Version> readVersion(String image) {
        Matcher tag = SERVER_VERSION.matcher(Image.parse(image).tag());
        return tag.matches() ? Version.parse(tag.group(1)) : Optional.empty();
    }

    /** The MySQL series that an XtraBackup image can read, which for XtraBackup 2.4 is 5.7. */
    public static Optional<Version> seriesOfBackupImage(String image) {
        Image parsed = Image.parse(image);
        boolean xtraBackup24 = parsed.name().contains("xtrabackup") && (parsed.tag() + ".").startsWith("2.4.");
        return xtraBackup24 ? Optional.of(new Version(5, 7, 0)) : versionOfImage(image);
    }
}
