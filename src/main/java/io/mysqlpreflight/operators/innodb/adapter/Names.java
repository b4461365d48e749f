package io.mysqlpreflight.operators.innodb.adapter;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;

/** The names of generated objects. */
final class Names {

    private Names() {}

    /** The cluster's name and a suffix, reported at {@code cause}; absent while the cluster has no name yet. */
    static Field derived(Manifest cluster, Field cause, String suffix) {
        return cluster.name().isEmpty() ? cause.asAbsent() : cause.implying(cluster.name() + suffix);
    }
}
