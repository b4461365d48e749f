package io.mysqlpreflight.operators.pxc.advisories;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Schedule;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.operators.percona.Storages;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** The conditions that the entries share. */
final class Bugs {

    private Bugs() {}

    static Advisory.Entry<Database> bug(String name, String releases) {
        return Advisory.<Database>named("advisory.pxc-" + name).in("pxc", releases);
    }

    /** Reports at a path under {@code spec} when the condition holds. */
    static Advisory.Trigger<Database> at(String path, BiPredicate<Database, PxcCluster> condition) {
        return (database, context, hits) -> {
            if (condition.test(database, PxcCluster.of(database))) {
                hits.at(database.spec().at(path));
            }
        };
    }

    /** Reports at {@code pxc.configuration} when it sets the option so, and the cluster meets the condition. */
    static Advisory.Trigger<Database> option(
            String name, Predicate<MyCnf.Option> setting, Predicate<PxcCluster> condition) {
        return at(
                "pxc.configuration",
                (database, cluster) -> database.mysql()
                                .configuration()
                                .get(name)
                                .filter(setting)
                                .isPresent()
                        && condition.test(cluster));
    }

    static Advisory.Trigger<Database> option(String name, Predicate<MyCnf.Option> setting) {
        return option(name, setting, cluster -> true);
    }

    /** Reports at a path under each storage that meets the condition, and that one of the chosen schedules writes to. */
    static Advisory.Trigger<Database> scheduled(Predicate<Schedule> chosen, String path, Predicate<Storage> condition) {
        return (database, context, hits) -> {
            Set<String> scheduled = Storages.namedBy(database.backups().schedules(), chosen);
            for (Storage storage : database.backups().storages()) {
                if (scheduled.contains(storage.name()) && condition.test(storage)) {
                    hits.at(storage.block().at(path), storage.name());
                }
            }
        };
    }

    /** Reports at a path under the binlog collector's storage when that meets the condition. */
    static Advisory.Trigger<Database> binlogStorage(String path, Predicate<Storage> condition) {
        return (database, context, hits) -> binlogStorageOf(database)
                .filter(condition)
                .ifPresent(storage -> hits.at(storage.block().at(path), storage.name()));
    }

    static Optional<Storage> binlogStorageOf(Database database) {
        PxcCluster cluster = PxcCluster.of(database);
        return cluster.collectsBinlogs()
                ? database.backups().storage(cluster.pitr().get("storageName").text())
                : Optional.empty();
    }

    /** Reports each written label that clashes with one that the operator gives the workload's pods. */
    static void clashingLabels(Field written, Workload workload, Advisory.Hits hits) {
        written.forEachEntry((key, label) -> {
            if (!label.text().equals(workload.pod().labels().get(key).text())) {
                hits.at(label);
            }
        });
    }

    static boolean runs84(Database database) {
        return database.mysql().atLeast(8, 4);
    }
}
