package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.regex.Pattern;

/** Point-in-time recovery needs settings outside its own block, and a cluster without them only logs it. */
final class PitrIncomplete implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "ps.pitr-incomplete",
                    "Point-in-time recovery is enabled without a binlog server, its S3 settings, the primary Service or backups.",
                    "No binlogs are kept, and the cluster may never report ready.",
                    "Complete backup.pitr.binlogServer, and enable mysql.exposePrimary and backups.")
            .on("ps", "1.1+");

    private static final Pattern BUCKET_WITH_PATH = Pattern.compile("[^:/]+/.*");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        PsCluster cluster = PsCluster.of(database);
        if (!PsCluster.isEnabled(cluster.pitr())) {
            return;
        }
        if (cluster.binlogServer().isAbsent()) {
            out.at(cluster.binlogServer())
                    .certainIf(database.release().before(1, 2))
                    .problem(
                            "is missing, so %s",
                            database.release().before(1, 2)
                                    ? "the API server refuses the cluster"
                                    : "no binlogs are kept")
                    .fix("Add it, with size, image and storage.s3");
            return;
        }
        checkStorage(cluster.binlogServer().at("storage.s3"), out);
        Field exposed = cluster.mysql().at("exposePrimary.enabled");
        if (!exposed.isTrue()) {
            out.at(exposed)
                    .likely()
                    .problem(
                            "is off, but the binlog server connects to the Service %s, which only this creates",
                            cluster.named("mysql-primary").text())
                    .fix("Set it to true");
        }
        if (!database.backups().enabled()) {
            out.at(cluster.backup().get("enabled"))
                    .likely()
                    .problem("is off, so there is no backup for the binlogs to be replayed on")
                    .fix("Enable backups");
        }
    }

    private static void checkStorage(Field s3, Findings out) {
        Field endpoint = s3.get("endpointUrl");
        if (s3.get("credentialsSecret").isEmpty()) {
            out.at(s3.isAbsent() ? s3 : s3.get("credentialsSecret"))
                    .problem("is missing, so the binlog server is never created and the cluster never becomes ready")
                    .fix("Name an S3 bucket and a Secret with its keys; roles and other stores do not work here");
        } else if (!endpoint.isEmpty() && !endpoint.text().contains("//")) {
            out.at(endpoint)
                    .problem("\"%s\" has no scheme, so every reconcile fails", endpoint.text())
                    .fix("Begin it with https://");
        } else if (endpoint.isEmpty()
                && !s3.get("region").isEmpty()
                && BUCKET_WITH_PATH.matcher(s3.get("bucket").text()).matches()) {
            out.at(s3.get("bucket"))
                    .likely()
                    .problem(
                            "\"%s\" holds a path, to which the operator joins the region, so the binlog server gets a wrong address",
                            s3.get("bucket").text())
                    .fix("Move the path to prefix");
        }
    }
}
