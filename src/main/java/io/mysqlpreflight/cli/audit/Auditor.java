package io.mysqlpreflight.cli.audit;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Database;
import java.time.Duration;

/** Judges one running cluster: by every rule, and by whether it could be restored. */
record Auditor(Engine engine, Duration maxBackupAge) {

    Assessment assess(Manifest object, ClusterState cluster) {
        Verdict verdict = engine.validate(Request.audit(object), cluster);
        // The engine leaves out the release only if it could not read the cluster at all.
        Restorability restorability = verdict.release().isEmpty()
                ? Restorability.unknown("the cluster could not be reviewed")
                : drill(object, cluster);
        return new Assessment(object, verdict.release(), verdict.findings(), verdict.unchecked(), restorability);
    }

    private Restorability drill(Manifest object, ClusterState cluster) {
        Database database = (Database) engine.read(object, cluster).orElseThrow();
        return new RestoreDrill(engine, maxBackupAge, database, cluster).run();
    }
}
