package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Mysql;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Map;

/** Each connection has buffers of its own, beside the buffer pool; a rush of connections can take all that is left. */
final class ConnectionMemory implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.connection-memory",
            "max_connections times the session buffers is more than the buffer pool leaves of the memory limit.",
            "mysqld is killed for lack of memory when many connections are busy at once.",
            "Lower max_connections or the session buffers, or raise the limit.");

    private static final String MAX_CONNECTIONS = "max_connections";
    private static final long DEFAULT_CONNECTIONS = 151;
    private static final Map<String, Long> SESSION_BUFFERS = Map.of(
            "sort_buffer_size",
            256L << 10,
            "join_buffer_size",
            256L << 10,
            "read_buffer_size",
            128L << 10,
            "read_rnd_buffer_size",
            256L << 10);

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        Mysql mysql = footprint.database().mysql();
        if (setsAnyFactor(mysql)) {
            ServerMemory.of(footprint)
                    .filter(memory -> !memory.poolCrowdsOutTheRest())
                    .ifPresent(memory -> check(mysql, memory, out));
        }
    }

    private static boolean setsAnyFactor(Mysql mysql) {
        for (MyCnf.Option option : mysql.configuration().serverOptions()) {
            if (option.name().equals(MAX_CONNECTIONS) || SESSION_BUFFERS.containsKey(option.name())) {
                return true;
            }
        }
        return false;
    }

    private static void check(Mysql mysql, ServerMemory memory, Findings out) {
        long tuned = mysql.tuning()
                .map(tuning -> tuning.maxConnections().orElse(DEFAULT_CONNECTIONS))
                .orElse(DEFAULT_CONNECTIONS);
        long connections = ServerMemory.sizeOf(mysql, MAX_CONNECTIONS, tuned);
        long each = SESSION_BUFFERS.entrySet().stream()
                .mapToLong(buffer -> ServerMemory.sizeOf(mysql, buffer.getKey(), buffer.getValue()))
                .reduce(0, Amounts::add);
        long total = Amounts.multiply(connections, each);
        if (total > memory.rest()) {
            out.at(mysql.configuration().field())
                    .subject(MAX_CONNECTIONS)
                    .magnitude((double) total - memory.rest())
                    .problem(
                            "max_connections of %d x %dKi of session buffers can take %s, but the buffer pool leaves %s of the memory limit of %s",
                            connections,
                            each >> 10,
                            Units.BINARY_BYTES.show(total),
                            Units.BINARY_BYTES.show(memory.rest()),
                            memory.limit())
                    .fix("Lower it to %d, shrink the buffers or raise the limit", Math.max(1, memory.rest() / each));
        }
    }
}
