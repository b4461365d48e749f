package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** From 1.12 the operator tunes from the memory limit alone, so a large request buys nothing. */
final class MemoryUntuned implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.memory-untuned",
                    "The servers request 4 GB or more, with no memory limit and no buffer pool size.",
                    "MySQL keeps its default buffer pool of 128 MiB and leaves the memory unused.",
                    "Set a memory limit, or innodb_buffer_pool_size.")
            .on("pxc", "1.12+")
            .see("https://github.com/percona/percona-xtradb-cluster-operator/pull/1275");

    /** Below this a cluster is as likely a trial as a mistake. */
    private static final long WORTH_TUNING = 4_000_000_000L;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Field resources = database.servers().block().get("resources");
        Field limit = resources.at("limits.memory");
        if (limit.isPresent()) {
            return;
        }
        Field request = resources.at("requests.memory");
        MyCnf configuration = database.mysql().configuration();
        boolean sized = configuration.get("innodb_buffer_pool_size").isPresent()
                || configuration.get("innodb_dedicated_server").isPresent();
        if (!sized
                && request.quantity()
                        .filter(memory -> memory.units() >= WORTH_TUNING)
                        .isPresent()) {
            out.at(limit)
                    .problem(
                            "is missing, so the operator tunes nothing and the buffer pool stays at 128Mi of the %s requested",
                            request.text())
                    .fix("Set the limit, or innodb_buffer_pool_size");
        }
    }
}
