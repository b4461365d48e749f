package io.mysqlpreflight.operators.ps;

import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.percona.CrVersion;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A PerconaServerMySQL manifest, and which of its components a release runs. */
public record PsCluster(Manifest manifest, Release release) {

    public static final String READ_TIMEOUT_VARIABLE = "BOOTSTRAP_READ_TIMEOUT";

    public static final String GROUP_REPLICATION = "group-replication";
    public static final String ASYNC = "async";

    private static final Pattern ORDINAL = Pattern.compile("\\d{1,9}");

    public static PsCluster of(Database database) {
        return new PsCluster(database.manifest(), database.release());
    }

    public Field spec() {
        return manifest.spec();
    }

    public Field mysql() {
        return spec().get("mysql");
    }

    public Field haproxy() {
        return spec().get("proxy").get("haproxy");
    }

    public Field router() {
        return spec().get("proxy").get("router");
    }

    public Field orchestrator() {
        return spec().get("orchestrator");
    }

    public Field toolkit() {
        return spec().get("toolkit");
    }

    public Field pmm() {
        return spec().get("pmm");
    }

    public Field backup() {
        return spec().get("backup");
    }

    public Field pitr() {
        return backup().get("pitr");
    }

    public Field binlogServer() {
        return pitr().get("binlogServer");
    }

    public Field clusterType() {
        return mysql().get("clusterType").orImplied(GROUP_REPLICATION);
    }

    public static boolean isEnabled(Field block) {
        return block.get("enabled").isTrue();
    }

    public boolean isAsync() {
        return clusterType().text().equals(ASYNC);
    }

    public boolean runsOrchestrator() {
        return isAsync() && isEnabled(orchestrator());
    }

    public boolean runsBinlogServer() {
        return isEnabled(pitr()) && binlogServer().isPresent();
    }

    /** Whether behaviour that came with a release is on, which takes both that operator and that {@code crVersion}. */
    public boolean hasFeaturesOf(int major, int minor) {
        return release.atLeast(major, minor) && CrVersion.of(manifest, release).atLeast(major, minor);
    }

    /** The name of a generated object, at the cluster's own name. */
    public Field named(String suffix) {
        return manifest.nameField().implying(manifest.name() + "-" + suffix);
    }

    /** Whether a pod of this name is one of the servers. */
    public boolean hasServer(String pod) {
        String prefix = named("mysql-").text();
        Matcher ordinal = ORDINAL.matcher(pod.startsWith(prefix) ? pod.substring(prefix.length()) : "");
        return ordinal.matches()
                && Integer.parseInt(ordinal.group()) < mysql().get("size").intOr(0);
    }

    /** Whether a backup must be told which server to copy: among several async ones, only the orchestrator chooses. */
    public boolean needsSourcePod() {
        return isAsync() && !runsOrchestrator() && mysql().get("size").intOr(0) > 1;
    }

    public Field tlsSecret() {
        return spec().get("sslSecretName").orImplied(named("ssl").text());
    }

    /** The memory that tuning and templates go by. */
    public static Field memoryOf(Field block) {
        Field limit = block.at("resources.limits.memory");
        Field request = block.at("resources.requests.memory");
        return limit.isAbsent() && request.isPresent() ? request : limit;
    }

    Field globalLabels() {
        return spec().at("metadata.labels");
    }

    Field globalAnnotations() {
        return spec().at("metadata.annotations");
    }

    /** Labels or annotations, with those of {@code specific} winning. */
    static Field merged(Field general, Field specific) {
        if (general.isEmpty()) {
            return specific;
        }
        Assembly merged = Assembly.over(general);
        specific.forEachEntry(merged::with);
        return merged.build();
    }
}
