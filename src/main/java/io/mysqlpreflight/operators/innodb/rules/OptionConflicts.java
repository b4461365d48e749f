package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** {@code mycnf} is read after the operator's own option files, and so wins over them. */
final class OptionConflicts implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.mycnf-conflict",
                    "mycnf overrides an option that this operator or InnoDB Cluster depends on.",
                    "The members cannot be configured, probed or told apart.",
                    "Leave the option to the operator.")
            .on("innodb");

    private static final String SOCKET = "/var/run/mysqld/mysql.sock";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        MyCnf file = database.mysql().configuration();
        for (MyCnf.Option option : file.serverOptions()) {
            String harm = harmOf(option, database);
            if (!harm.isEmpty()) {
                out.at(file.field())
                        .subject(option.name())
                        .problem("sets %s, %s", option.written(), harm)
                        .fix("Remove line %d", option.line());
            }
        }
    }

    private static String harmOf(MyCnf.Option option, Database database) {
        boolean several = database.servers().size() > 1;
        return switch (option.name()) {
            case "server_id" -> when(several, "which gives every member the same id; baseServerId numbers them");
            case "report_host" -> when(several, "which gives every member the same address");
            case "socket" -> when(!option.text().equals(SOCKET), "but the probes and the sidecar use " + SOCKET);
            case "plugin_load" ->
                when(
                        !option.text().contains("auth_socket"),
                        "which unloads auth_socket, so the sidecar cannot log in; plugin_load_add keeps it");
            case "performance_schema" -> when(!option.isOn(), "but InnoDB Cluster cannot be managed without it");
            case "enforce_gtid_consistency" -> when(!option.isOn(), "but Group Replication needs it on");
            case "read_only", "super_read_only" ->
                when(option.isOn(), "but the sidecar must create accounts, and the group switches it itself");
            case "local_infile" ->
                when(!option.isOn() && loadsADump(database), "but initDB.dump loads its data with LOAD DATA LOCAL");
            default -> "";
        };
    }

    private static boolean loadsADump(Database database) {
        return !InitDb.pendingIn(database.manifest()).get("dump").isEmpty();
    }

    private static String when(boolean condition, String harm) {
        return condition ? harm : "";
    }
}
