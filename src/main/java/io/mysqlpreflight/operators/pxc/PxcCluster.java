package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Probe;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.percona.CrVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A PerconaXtraDBCluster, with the facts about it that depend on the operator's release and on {@code crVersion}. */
public final class PxcCluster {

    public static final String SERVERS = "pxc";
    public static final String HAPROXY = "haproxy";
    public static final String PROXYSQL = "proxysql";

    private static final List<String> SYSTEM_USERS =
            List.of("root", "operator", "monitor", "xtrabackup", "replication", "proxyadmin");
    private static final List<String> EARLY_SYSTEM_USERS =
            Stream.concat(SYSTEM_USERS.stream(), Stream.of("clustercheck")).toList();
    private static final List<String> SWITCHED = List.of(HAPROXY, PROXYSQL, "pmm", "logcollector");

    private final Manifest manifest;
    private final Release release;
    private @Nullable Version crVersion;

    PxcCluster(Manifest manifest, Release release) {
        this.manifest = manifest;
        this.release = release;
    }

    public static PxcCluster of(Database database) {
        return new PxcCluster(database.manifest(), database.release());
    }

    public Field spec() {
        return manifest.spec();
    }

    public Release release() {
        return release;
    }

    /** Whether the operator is at least release 1.{@code minor}. */
    public boolean operatorAtLeast(int minor) {
        return release.atLeast(1, minor);
    }

    /** Whether what came with {@code crVersion} 1.{@code minor} applies, which takes an operator that has it. */
    public boolean crAtLeast(int minor) {
        return operatorAtLeast(minor) && crVersion().atLeast(1, minor);
    }

    public Version crVersion() {
        if (crVersion == null) {
            crVersion = spec().get("crVersion").isEmpty() && !operatorAtLeast(12)
                    ? lastAppliedVersion().orElse(release.version())
                    : CrVersion.of(manifest, release);
        }
        return crVersion;
    }

    private Optional<Version> lastAppliedVersion() {
        return manifest.lastApplied()
                .flatMap(applied -> CrVersion.parse(applied.version().replace('-', '.')));
    }

    public Field servers() {
        return spec().get(SERVERS);
    }

    public Field pitr() {
        return spec().get("backup").get("pitr");
    }

    public boolean collectsBinlogs() {
        return pitr().get("enabled").isTrue();
    }

    /** Whether a block with an {@code enabled} switch is on. */
    public boolean runs(String block) {
        return spec().get(block).get("enabled").isTrue();
    }

    /** Whether the operator looks at this path under {@code spec} at all: it skips the blocks that are not enabled. */
    public boolean uses(String path) {
        int dot = path.indexOf('.');
        String block = dot < 0 ? path : path.substring(0, dot);
        return !SWITCHED.contains(block) || runs(block);
    }

    public boolean upgradesItself() {
        String apply = spec().at("upgradeOptions.apply").text();
        if (!operatorAtLeast(12)
                && (!spec().get("updateStrategy").text().equals("SmartUpdate")
                        || spec().at("upgradeOptions.schedule").isEmpty())) {
            return false;
        }
        return !apply.isEmpty() && !apply.equalsIgnoreCase("disabled") && !apply.equalsIgnoreCase("never");
    }

    /** The channels on which this cluster replicates from another. */
    public List<Field> replicaChannels() {
        List<Field> channels =
                new ArrayList<>(servers().get("replicationChannels").items());
        channels.removeIf(channel -> channel.get("isSource").isTrue());
        return channels;
    }

    public List<String> proxies() {
        List<String> components = components();
        return components.subList(1, components.size());
    }

    /** The servers, then the enabled proxies. */
    public List<String> components() {
        if (runs(HAPROXY)) {
            return runs(PROXYSQL) ? List.of(SERVERS, HAPROXY, PROXYSQL) : List.of(SERVERS, HAPROXY);
        }
        return runs(PROXYSQL) ? List.of(SERVERS, PROXYSQL) : List.of(SERVERS);
    }

    public List<Field> blocks() {
        List<Field> blocks = new ArrayList<>();
        for (String component : components()) {
            blocks.add(spec().get(component));
        }
        return blocks;
    }

    /** The name of an object that the operator calls {@code <cluster>-<suffix>}. */
    public Field objectName(String suffix) {
        return manifest.nameField().implying(name() + "-" + suffix);
    }

    /** The Secret that a top-level field names, or its default {@code <cluster>-<suffix>}. */
    public Field secretName(String key, String suffix) {
        return spec().get(key).orImplied(name() + "-" + suffix);
    }

    /** A name that the API server has yet to generate gets five random characters. */
    public String name() {
        return manifest.name().isEmpty()
                ? manifest.metadata().get("generateName").text() + "xxxxx"
                : manifest.name();
    }

    /** The keys of the users Secret for which the operator makes up a password. */
    public List<String> systemUsers() {
        return operatorAtLeast(14) ? SYSTEM_USERS : EARLY_SYSTEM_USERS;
    }

    public Field allowUnsafe() {
        return spec().get("allowUnsafeConfigurations");
    }

    /** Whether one of the {@code unsafeFlags} is in force; the older switch sets them all. */
    public boolean allowsUnsafe(String flag) {
        return allowUnsafe().isTrue()
                || (operatorAtLeast(15) && spec().get("unsafeFlags").get(flag).isTrue());
    }

    /** The number of pods that run. Before crVersion 1.15 the operator corrects a size that it finds unsafe. */
    public Field size(String component) {
        Field written = spec().get(component).get("size");
        int asked = written.intOr(0);
        int size = crAtLeast(15) || allowUnsafe().isTrue() ? asked : safeSize(component, asked);
        return size == asked && written.isPresent() ? written : written.implying(size);
    }

    private int safeSize(String component, int asked) {
        if (!component.equals(SERVERS)) {
            return operatorAtLeast(9) ? Math.max(asked, 2) : asked;
        }
        int odd = Math.max(asked, 3) | 1;
        return operatorAtLeast(9) ? Math.min(odd, 5) : odd;
    }

    /** Whether the servers use TLS, at the field that decides it. */
    public Field tls() {
        Field enabled = spec().at("tls.enabled");
        if (!operatorAtLeast(15)) {
            boolean issued =
                    !allowUnsafe().isTrue() || spec().at("tls.issuerConf").isPresent();
            return allowUnsafe().implying(issued);
        }
        if (operatorAtLeast(16) && allowUnsafe().isTrue() && !enabled.isFalse()) {
            return allowUnsafe().implying(false);
        }
        return enabled.isTrue() || (enabled.isFalse() && allowsUnsafe("tls")) ? enabled : enabled.implying(true);
    }

    /** Once {@code exposeReplicas} is written, the Service is kept only if that block says {@code enabled: true}. */
    public boolean hasReplicasService() {
        Field haproxy = spec().get(HAPROXY);
        if (crAtLeast(14)) {
            return haproxy.get("exposeReplicas").isAbsent()
                    || haproxy.at("exposeReplicas.enabled").isTrue();
        }
        return !operatorAtLeast(10) || !haproxy.get("replicasServiceEnabled").isFalse();
    }

    /** Where the timings of a component's readiness or liveness probe are written. */
    public Field probeSettings(String component, Probe.Type type) {
        return spec().get(component).get(type == Probe.Type.READINESS ? "readinessProbes" : "livenessProbes");
    }

    /** Whether the component's {@code readinessProbes} and {@code livenessProbes} reach its pods. */
    public boolean honoursProbes(String component) {
        return switch (component) {
            case SERVERS -> operatorAtLeast(13) ? crAtLeast(14) : crAtLeast(9);
            case HAPROXY -> crAtLeast(9);
            default -> false;
        };
    }
}
