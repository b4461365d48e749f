package io.mysqlpreflight.rules.references;

import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Accounts;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Everything that a database names: what its adapter lists, its storages' credentials, and what users put in pods. */
public final class References {

    private record Key(Kind kind, String name, List<String> keys) {}

    private final Map<Key, Reference> distinct = new LinkedHashMap<>();

    public static Collection<Reference> of(Database database, Context context) {
        return context.shared(References.class, () -> new References(database))
                .distinct
                .values();
    }

    private References(Database database) {
        database.references().forEach(this::add);
        for (Storage storage : database.backups().storages()) {
            if (storage.inUse()) {
                storage.credentials().ifPresent(this::add);
            }
        }
        for (Storage storage : database.backups().storages()) {
            if (!storage.inUse() && !Placeholders.isLeftover(storage)) {
                storage.credentials().map(References::atMostPartial).ifPresent(this::add);
            }
        }
        Set<String> generated = generatedSecretsOf(database);
        for (Workload workload : database.workloads()) {
            for (Reference reference : PodReferences.of(workload)) {
                if (!reference.kind().equals(Kind.SECRET)
                        || !generated.contains(reference.name().text())) {
                    add(reference);
                }
            }
        }
    }

    private void add(Reference reference) {
        if (!reference.name().isEmpty()) {
            distinct.putIfAbsent(new Key(reference.kind(), reference.name().text(), reference.keys()), reference);
        }
    }

    private static Reference atMostPartial(Reference reference) {
        return reference.need() == Reference.Need.ESSENTIAL
                ? new Reference(
                        reference.kind(),
                        reference.name(),
                        reference.keys(),
                        Reference.Need.PARTIAL,
                        reference.consequence())
                : reference;
    }

    /** Sidecars often read the Secrets that the operator has yet to create. */
    private static Set<String> generatedSecretsOf(Database database) {
        Set<String> names = new HashSet<>();
        Accounts accounts = database.accounts();
        if (accounts.generated()) {
            names.add(accounts.secret().text());
        }
        accounts.liveSecret().ifPresent(names::add);
        for (Reference listed : database.references()) {
            if (listed.need() == Reference.Need.IF_PRESENT) {
                names.add(listed.name().text());
            }
        }
        return names;
    }
}
