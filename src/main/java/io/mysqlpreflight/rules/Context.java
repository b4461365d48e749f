package io.mysqlpreflight.rules;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.stamps.FingerprintKeys;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a rule may know besides its subject. Named objects are those of the subject's operator and namespace. */
public interface Context {

    ClusterState cluster();

    /** The subject's kind. */
    Kind kind();

    /** Whether the subject is being created, as opposed to updated or audited. */
    boolean isNew();

    /** The database as it was, when the subject is an update of one. */
    Optional<Database> before();

    Lookup<Database> database(String name);

    Lookup<Backup> backup(String name);

    Lookup<List<Backup>> backups();

    Lookup<List<Restore>> restores();

    /** What the rules for databases find in a stored one, before any waiver. */
    List<Finding> findingsOn(Database stored);

    FingerprintKeys fingerprintKeys();

    Instant now();

    /**
     * Work that several rules need, such as a footprint, done once for this subject. The result must not read later and
     * keep the answer: only one rule would learn that the read failed.
     */
    <T> T shared(Class<T> type, Supplier<T> work);
}
