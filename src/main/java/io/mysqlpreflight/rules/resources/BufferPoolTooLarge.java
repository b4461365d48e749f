package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Figure;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;

/** The buffer pool fills only under load, so a pool that the limit cannot hold kills the server weeks later. */
final class BufferPoolTooLarge implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.buffer-pool",
            "The buffer pool, as configured, templated or auto-tuned and as InnoDB rounds it, leaves under a tenth of the memory limit, or under 256Mi. With no limit, it exceeds the request.",
            "mysqld is killed for lack of memory once the pool fills.",
            "Keep innodb_buffer_pool_size to about three quarters of the limit, or raise the limit.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        footprint
                .server()
                .filter(server -> server.limit(Amounts.MEMORY).isEmpty())
                .flatMap(server -> server.request(Amounts.MEMORY))
                .ifPresent(request -> checkRequest(footprint.database().mysql().configuration(), request, out));
        ServerMemory.of(footprint).filter(ServerMemory::poolCrowdsOutTheRest).ifPresent(memory -> {
            Field field = memory.configured().isPresent()
                    ? footprint.database().mysql().configuration().field()
                    : memory.limit().field();
            out.at(field)
                    .subject(ServerMemory.POOL_SIZE)
                    .magnitude((double) -memory.rest())
                    .problem(
                            "%s %s the memory limit of %s, so mysqld is killed once the pool fills",
                            describe(memory), memory.rest() < 0 ? "exceeds" : "leaves too little of", memory.limit())
                    .fix(
                            "Set innodb_buffer_pool_size=%dM or raise the limit",
                            safePool(memory.limit().amount()) / Quantity.MIB);
        });
    }

    /** With no limit, the node still holds only the request for the server, and evicts first what goes far beyond it. */
    private static void checkRequest(MyCnf configuration, Figure request, Findings out) {
        configuration
                .get(ServerMemory.POOL_SIZE)
                .filter(option -> request.amount() > 0 && option.size().orElse(0) > request.amount())
                .ifPresent(option -> out.at(configuration.field())
                        .subject(ServerMemory.POOL_SIZE)
                        .problem(
                                "%s=%s exceeds the memory request of %s, so the node may evict or kill mysqld once the pool fills",
                                ServerMemory.POOL_SIZE, option.text(), request)
                        .fix("Request more memory than the pool, or shrink it"));
    }

    private static String describe(ServerMemory memory) {
        String pool = Units.BINARY_BYTES.show(memory.pool());
        if (memory.configured().isEmpty()) {
            return "the auto-tuned buffer pool of " + pool;
        }
        MyCnf.Option option = memory.configured().get();
        String setting = ServerMemory.POOL_SIZE + "=" + option.text();
        return option.size().orElseThrow() == memory.pool()
                ? setting
                : setting + ", which InnoDB rounds up to " + pool + ",";
    }

    /** A size that InnoDB does not round up. */
    private static long safePool(long limit) {
        long share = limit < 2 * Quantity.GIB ? limit / 2 : limit / 4 * 3;
        return share - share % (share < Quantity.GIB ? 128 * Quantity.MIB : Quantity.GIB);
    }
}
