package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Figure;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Mysql;
import java.util.Optional;

/**
 * mysqld's memory limit, and the buffer pool that it will really allocate within it.
 *
 * @param configured the setting, if the user wrote one; else the pool is auto-tuned or MySQL's default
 */
record ServerMemory(Figure limit, long pool, Optional<MyCnf.Option> configured) {

    static final String POOL_SIZE = "innodb_buffer_pool_size";

    private static final long DEFAULT_POOL_AND_CHUNK = 128L << 20;
    private static final long SPLIT_FROM = 1L << 30;
    private static final long DEFAULT_INSTANCES = 8;
    private static final long LEAST_HEADROOM = 256L << 20;

    /** Empty without a limit, and under one so low that nothing else is worth saying. */
    static Optional<ServerMemory> of(Footprint footprint) {
        return footprint
                .server()
                .flatMap(server -> server.limit(Amounts.MEMORY))
                .filter(limit -> limit.amount() >= MemoryTooSmall.LEAST)
                .map(limit -> within(limit, footprint.database().mysql()));
    }

    private static ServerMemory within(Figure limit, Mysql mysql) {
        Optional<MyCnf.Option> configured = mysql.configuration()
                .get(POOL_SIZE)
                .filter(option -> option.size().isPresent());
        if (configured.isPresent()) {
            return new ServerMemory(limit, rounded(configured.get().size().orElseThrow(), mysql), configured);
        }
        long pool = mysql.tuning()
                .map(tuning -> tuning.bufferPoolBytes().orElse(DEFAULT_POOL_AND_CHUNK))
                .orElse(DEFAULT_POOL_AND_CHUNK);
        return new ServerMemory(limit, pool, configured);
    }

    /** InnoDB rounds the pool up to whole chunks in every instance. From 8.4 the instances depend on the node's CPUs. */
    private static long rounded(long pool, Mysql mysql) {
        boolean fixedDefault =
                mysql.version().filter(version -> version.before(8, 4)).isPresent();
        long instances = pool < SPLIT_FROM
                ? 1
                : sizeOf(mysql, "innodb_buffer_pool_instances", fixedDefault ? DEFAULT_INSTANCES : 1);
        long unit = Amounts.multiply(instances, sizeOf(mysql, "innodb_buffer_pool_chunk_size", DEFAULT_POOL_AND_CHUNK));
        return unit == 0 || unit > pool || pool % unit == 0 ? pool : Amounts.add(pool, unit - pool % unit);
    }

    static long sizeOf(Mysql mysql, String option, long fallback) {
        return mysql.configuration()
                .get(option)
                .map(found -> found.size().orElse(fallback))
                .orElse(fallback);
    }

    /** The limit less the pool. */
    long rest() {
        return limit.amount() - pool;
    }

    /** InnoDB's own structures take about a tenth more than the pool, and the rest of the server a few hundred Mi. */
    boolean poolCrowdsOutTheRest() {
        return rest() < Math.max(LEAST_HEADROOM, limit.amount() / 10);
    }
}
