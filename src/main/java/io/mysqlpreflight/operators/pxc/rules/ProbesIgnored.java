package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.defaults.DefaultsRecord;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Probe;
import io.mysqlpreflight.operators.pxc.Probes;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;

/** A probe timing is written, and the pod gets another. */
final class ProbesIgnored implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.probes-ignored",
                    "A probe setting does not reach the pod: the release ignores it, or a flat delay field overrides it.",
                    "The pod keeps the operator's probe, and may be restarted where the manifest meant to let it be.",
                    "Use crVersion 1.14 or later, and remove readinessDelaySec and livenessDelaySec.")
            .on("pxc")
            .see("https://perconadev.atlassian.net/browse/K8SPXC-1345");

    private static final int HAPROXY_LIVENESS_DELAY = 60;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PxcCluster cluster = PxcCluster.of(database);
        for (String component : List.of(PxcCluster.SERVERS, PxcCluster.HAPROXY)) {
            if (mayBeOverridden(cluster, component)) {
                Probes.of(database, component).forEach(probe -> check(database, cluster, component, probe, out));
            }
            checkCommand(cluster, component, Probe.Type.READINESS, out);
            checkCommand(cluster, component, Probe.Type.LIVENESS, out);
        }
    }

    private static void check(Database database, PxcCluster cluster, String component, Probe probe, Findings out) {
        Field written = cluster.probeSettings(component, probe.type());
        if (written.isEmpty()) {
            return;
        }
        Field delay = written.get("initialDelaySeconds");
        if (!cluster.honoursProbes(component)) {
            if (differs(written, probe)) {
                out.at(written)
                        .problem(
                                "is ignored by operator %s at crVersion %s; the pod keeps the built-in probe",
                                cluster.release(), cluster.crVersion())
                        .fix("Move both to 1.14 or later; until then only %sDelaySec has an effect", probe.type());
            }
        } else if (differs(delay, probe.initialDelay())
                && !isLeftAtDefault(component, probe, delay)
                && !DefaultsRecord.supplied(database.manifest(), delay.path())) {
            out.at(delay)
                    .problem(
                            "is %s, but %s overrides it with %s",
                            delay.text(),
                            probe.initialDelay(),
                            probe.initialDelay().text())
                    .fix("Remove %sDelaySec", probe.type());
        }
    }

    private static boolean mayBeOverridden(PxcCluster cluster, String component) {
        Field block = cluster.spec().get(component);
        return !cluster.honoursProbes(component)
                || block.get("readinessDelaySec").isPresent()
                || block.get("livenessDelaySec").isPresent();
    }

    private static void checkCommand(PxcCluster cluster, String component, Probe.Type type, Findings out) {
        Field command = cluster.probeSettings(component, type).get("exec");
        if (!command.isEmpty() && cluster.honoursProbes(component) && cluster.uses(component)) {
            out.at(command)
                    .problem("the operator replaces this command with its own script")
                    .fix("Remove it, and set only timings here");
        }
    }

    /** Percona's Helm chart always writes this default beside a flat delay that overrides it. */
    private static boolean isLeftAtDefault(String component, Probe probe, Field delay) {
        return component.equals(PxcCluster.HAPROXY)
                && probe.type() == Probe.Type.LIVENESS
                && delay.intOr(0) == HAPROXY_LIVENESS_DELAY;
    }

    private static boolean differs(Field written, Probe probe) {
        return differs(written.get("initialDelaySeconds"), probe.initialDelay())
                || differs(written.get("periodSeconds"), probe.period())
                || differs(written.get("timeoutSeconds"), probe.timeout())
                || differs(written.get("successThreshold"), probe.successThreshold())
                || differs(written.get("failureThreshold"), probe.failureThreshold());
    }

    private static boolean differs(Field written, Field effective) {
        return written.intOr(0) != 0 && written.intOr(0) != effective.intOr(0);
    }
}
