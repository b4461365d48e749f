package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Probe;
import io.mysqlpreflight.operators.ps.Part;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.operators.ps.PsProbe;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.stream.Stream;

/** The CRD gives every component the same fields, and the operator reads only some of them for each. */
final class SettingIgnored implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "ps.setting-ignored",
                    "A field that the CRD accepts is never read by the operator.",
                    "It has no effect, and nothing says so.",
                    "Use the way that the finding names, or remove the field.")
            .on("ps");

    private static final String REMOVE = "Remove it";
    private static final String GLOBAL_ANNOTATIONS = "Use spec.metadata.annotations, which reaches every object";

    /** Fields of one block that have the same way out. */
    private record Unread(String block, List<String> keys, String fix) {}

    private static final List<Unread> UNREAD = List.of(
            new Unread(
                    "mysql.volumeSpec.persistentVolumeClaim",
                    List.of("dataSource", "dataSourceRef"),
                    "Restore a backup, or create the claims yourself first"),
            new Unread(
                    "mysql.volumeSpec.persistentVolumeClaim",
                    List.of("selector", "volumeName", "volumeAttributesClassName"),
                    "Use a storage class, or create the claims yourself first"),
            new Unread("proxy.haproxy", List.of("volumeSpec"), REMOVE),
            new Unread("proxy.router", List.of("livenessProbe", "volumeSpec"), REMOVE),
            new Unread("proxy.router", List.of("labels"), "Use mysql.labels, which the router gets in their place"),
            new Unread(
                    "orchestrator", List.of("startupProbe", "readinessProbe", "livenessProbe", "volumeSpec"), REMOVE),
            new Unread("orchestrator", List.of("annotations"), GLOBAL_ANNOTATIONS),
            new Unread("toolkit", List.of("env", "envFrom", "startupProbe", "readinessProbe", "livenessProbe"), REMOVE),
            new Unread(
                    "backup.pitr.binlogServer",
                    List.of("startupProbe", "readinessProbe", "livenessProbe", "podDisruptionBudget", "configuration"),
                    REMOVE),
            new Unread(
                    "backup.pitr.binlogServer",
                    List.of("labels"),
                    "Use mysql.labels, which the binlog server gets in their place"),
            new Unread("backup.pitr.binlogServer", List.of("annotations"), GLOBAL_ANNOTATIONS));

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PsCluster cluster = PsCluster.of(database);
        for (Unread unread : UNREAD) {
            Field block = cluster.spec().at(unread.block());
            for (String key : unread.keys()) {
                if (block.json().has(key) && !isSwitchedOff(block, cluster)) {
                    report(block.get(key), unread.fix(), out);
                }
            }
        }
        for (Part part : Part.runningIn(cluster)) {
            checkPart(part, cluster, out);
        }
        cluster.backup()
                .get("storages")
                .entries()
                .values()
                .forEach(storage -> report(
                        storage.get("volumeSpec"),
                        "Use s3, gcs or azure; this operator cannot back up to a volume",
                        out));
        report(cluster.spec().get("initImage"), "Use initContainer.image", out);
        if (cluster.release().before(1, 2) && cluster.runsOrchestrator()) {
            report(cluster.orchestrator().get("configuration"), "Upgrade the operator to 1.2.0", out);
        }
        if (cluster.release().before(1, 2)
                && cluster.runsBinlogServer()
                && cluster.binlogServer().get("verifyChecksum").isFalse()) {
            report(cluster.binlogServer().get("verifyChecksum"), "Upgrade the operator to 1.2.0", out);
        }
    }

    private static boolean isSwitchedOff(Field block, PsCluster cluster) {
        return Stream.of(Part.values())
                .anyMatch(part -> part.block(cluster).path().equals(block.path()) && !part.runsIn(cluster));
    }

    private static void checkPart(Part part, PsCluster cluster, Findings out) {
        Field block = part.block(cluster);
        for (PsProbe probe : PsProbe.of(part, cluster)) {
            Field settings = probe.settings(cluster);
            if (settings.isPresent()) {
                Probe.HANDLERS.forEach(
                        handler -> report(settings.get(handler), "Remove it; only a probe's timings can be set", out));
            }
        }
        if (!block.get("initImage").isEmpty() && cluster.hasFeaturesOf(0, 12)) {
            report(block.get("initImage"), "Use initContainer.image", out);
        }
    }

    /** Go writes an unset probe as an empty object, so those are passed over. */
    private static void report(Field field, String fix, Findings out) {
        if (!field.isEmpty()) {
            out.at(field)
                    .problem("is accepted, but the operator never reads it")
                    .fix("%s", fix);
        }
    }
}
