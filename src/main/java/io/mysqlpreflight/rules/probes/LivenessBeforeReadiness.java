package io.mysqlpreflight.rules.probes;

import io.mysqlpreflight.model.Container;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Probe;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;

/** A long readiness delay says that the program starts slowly. Only the liveness probe's delay protects it, though. */
final class LivenessBeforeReadiness implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "probes.liveness-before-readiness",
            "The liveness probe can restart a container before its readiness probe could first pass.",
            "A container that starts slowly is restarted again and again and never becomes ready.",
            "Give the liveness probe a longer initial delay than the readiness probe.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Workload workload : database.workloads()) {
            for (Container container : workload.pod().containers()) {
                Optional<Probe> liveness = container.probe(Probe.Type.LIVENESS);
                Optional<Probe> readiness = container.probe(Probe.Type.READINESS);
                // A startup probe holds the other two back until the program is up.
                if (liveness.isPresent()
                        && readiness.isPresent()
                        && container.probe(Probe.Type.STARTUP).isEmpty()) {
                    check(container, liveness.get(), readiness.get(), out);
                }
            }
        }
    }

    private static void check(Container container, Probe liveness, Probe readiness, Findings out) {
        long restart = Timeline.firstGivesUp(liveness);
        long ready = readiness.initialDelay().intOr(0);
        if (restart >= ready) {
            return;
        }
        Timeline.firstWritten(
                        liveness.initialDelay(),
                        readiness.initialDelay(),
                        liveness.failureThreshold(),
                        liveness.period())
                .ifPresent(field -> out.at(field)
                        .problem(
                                "liveness restarts a slow-starting %s after %s, but readiness cannot pass before %s",
                                container.name(), Timeline.words(restart), Timeline.words(ready))
                        .fix(
                                "Raise the liveness probe's initialDelaySeconds above %d, or shorten the readiness probe's",
                                ready));
    }
}
