package io.mysqlpreflight.operators.ps;

import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import java.util.List;

/** The MySQL accounts that the operator keeps, each under its own name in the users Secret. */
public final class SystemUsers {

    public static final String PMM_TOKEN = "pmmservertoken";

    /** MySQL's limit for the password in CHANGE REPLICATION SOURCE. */
    public static final int LONGEST_REPLICATION_PASSWORD = 32;

    /** The last came with 1.2. */
    public static final List<String> ALL = List.of(
            "root", "operator", "monitor", "xtrabackup", "replication", "orchestrator", "heartbeat", "clusterset");

    private SystemUsers() {}

    public static List<String> of(PsCluster cluster) {
        return cluster.hasFeaturesOf(1, 2) ? ALL : ALL.subList(0, ALL.size() - 1);
    }

    public static boolean replicatesWith(String user, PsCluster cluster) {
        return user.equals("replication") && cluster.isAsync();
    }

    public static Lookup<Secret> secretOf(Database database, Context context) {
        Field name = database.accounts().secret();
        return name.isEmpty() ? Lookup.absent() : context.cluster().secret(database.namespace(), name.text());
    }
}
