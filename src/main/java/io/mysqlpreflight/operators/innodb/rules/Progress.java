package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;

/** How far the operator has come with a stored cluster, which decides what becomes of an edit. */
enum Progress {
    /** Creation has not succeeded yet, and its next attempt reads the whole spec again. */
    NOT_BUILT,
    /** The workloads exist, the group does not, and the handlers drop every edit. */
    STARTING,
    RUNNING;

    static Progress of(Manifest stored) {
        if (InitDb.isOver(stored)) {
            return RUNNING;
        }
        return switch (stored.status().at("cluster.status").text()) {
            case "INVALID" -> NOT_BUILT;
            case "PENDING", "INITIALIZING" -> STARTING;
            // A manifest from a repository has no status however long its cluster has run.
            case "" -> stored.metadata().get("uid").isPresent() ? NOT_BUILT : RUNNING;
            default -> RUNNING;
        };
    }
}
