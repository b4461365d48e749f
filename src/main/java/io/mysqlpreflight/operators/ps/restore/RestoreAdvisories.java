package io.mysqlpreflight.operators.ps.restore;

import static io.mysqlpreflight.operators.ps.Upstream.pull;
import static io.mysqlpreflight.operators.ps.Upstream.source;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.operators.percona.DefaultsFile;
import io.mysqlpreflight.rules.Advisory;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.restore.Attempt;
import io.mysqlpreflight.rules.restore.Destination;
import io.mysqlpreflight.stamps.DataFacts;
import java.util.List;
import java.util.stream.Stream;

/** Bugs in particular releases that break a restore. */
final class RestoreAdvisories {

    private RestoreAdvisories() {}

    static List<Rule<Restore>> all() {
        return List.of(
                Advisory.<Restore>named("advisory.ps-restore-default-secret-names")
                        .in("ps", "0.12")
                        .fixedIn("1.0.0")
                        .see(pull(1126))
                        .when(
                                "the target leaves sslSecretName to its default",
                                Attempt.trigger((attempt, target, hits) -> {
                                    if (target.spec().get("sslSecretName").isEmpty()) {
                                        hits.at(attempt.restore().cluster(), target.name());
                                    }
                                }))
                        .denies("the Job mounts a Secret with no name and is refused, with the cluster stopped")
                        .workaround("Write the Secret's name in the cluster"),
                Advisory.<Restore>named("advisory.ps-restore-defaults-file")
                        .in("ps", "0.12-1.2")
                        .see(source("v1.2.0", "build/run-restore.sh"))
                        .when(
                                "xtrabackup is given --defaults-file",
                                Attempt.trigger((attempt, target, hits) -> DefaultsFile.findIn(
                                        BackupStorage.readBy(attempt, target)
                                                .arguments(attempt.restore(), "xtrabackup"),
                                        hits)))
                        .denies("it is not passed first, so xtrabackup refuses it after the data is erased")
                        .workaround("Give the Restore containerOptions without it"),
                Advisory.<Restore>named("advisory.ps-pitr-restore-keyring")
                        .in("ps", "1.1-1.2")
                        .see(pull(1483))
                        .when(
                                "the target encrypts its data through a keyring",
                                Attempt.trigger((attempt, target, hits) -> {
                                    if (attempt.isPointInTime()
                                            && hits.known(DataFacts.keyringOf(
                                                            target,
                                                            attempt.context().cluster()))
                                                    .isPresent()) {
                                        hits.at(attempt.restore().pointInTime(), target.name());
                                    }
                                }))
                        .warns("replay starts mysqld without one, and hangs after the data is replaced")
                        .workaround("Restore without pitr"),
                Advisory.<Restore>named("advisory.ps-pitr-ignores-configuration")
                        .in("ps", "1.1-1.2")
                        .see(source("v1.2.0", "build/run-pitr-restore.sh"))
                        .when("the data needs this option to be read", Attempt.trigger((attempt, target, hits) -> {
                            if (attempt.isPointInTime()) {
                                Stream.concat(
                                                DataFacts.unusualLayoutOf(target).stream(),
                                                DataFacts.startOptionsOf(target).stream())
                                        .forEach(option -> hits.at(
                                                attempt.restore().pointInTime(), option + " in " + target.name()));
                            }
                        }))
                        .warns("replay starts mysqld without it, and hangs after the data is replaced")
                        .workaround("Restore without pitr"),
                Advisory.<Restore>named("advisory.ps-restore-failed-incremental")
                        .in("ps", "1.1")
                        .fixedIn("1.2.0")
                        .see(pull(1381))
                        .when(
                                "this earlier backup of the chain failed",
                                Attempt.trigger(RestoreAdvisories::findBrokenChain))
                        .warns("whatever it uploaded is applied too, and the restore fails after the data is erased")
                        .workaround("Delete its files, or restore a backup before it"));
    }

    private static void findBrokenChain(Attempt attempt, Database target, Advisory.Hits hits) {
        String destination = attempt.source()
                .value()
                .map(source -> source.get("destination").text())
                .orElse("");
        if (!destination.contains(".incr/")) {
            return;
        }
        Destination chosen = Destination.parse(destination);
        for (Backup backup : hits.known(attempt.context().backups()).orElse(List.of())) {
            Destination link = Destination.parse(backup.destination());
            if (backup.state() == Backup.State.FAILED
                    && link.isIn(chosen.folder())
                    && link.name().compareTo(chosen.name()) < 0) {
                hits.at(attempt.choice(), backup.name());
            }
        }
    }
}
