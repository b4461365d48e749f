package io.mysqlpreflight.operators.innodb.adapter;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;

/** The {@code initDB} block, which is read once, when the first member is set up. */
public final class InitDb {

    private InitDb() {}

    /** Whether the first member has formed the group. */
    public static boolean isOver(Manifest cluster) {
        return cluster.status().get("createTime").isPresent();
    }

    /** The block while its data has yet to be loaded; absent afterwards. */
    public static Field pendingIn(Manifest cluster) {
        Field block = cluster.spec().get("initDB");
        return isOver(cluster) ? block.asAbsent() : block;
    }
}
