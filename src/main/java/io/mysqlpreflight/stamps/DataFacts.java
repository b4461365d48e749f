package io.mysqlpreflight.stamps;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a cluster's data directory needs from whichever cluster is to run on it. Each part is empty when not known.
 *
 * @param keyring whether the cluster has a keyring, and so encrypts its data
 * @param layout the options that are fixed when the directory is created, defaults included
 */
public record DataFacts(
        Optional<Version> mysql, Optional<Quantity> volume, Optional<Boolean> keyring, Map<String, String> layout) {

    /** With their values on Linux when nothing sets them. */
    private static final Map<String, String> LAYOUT_DEFAULTS =
            Map.of("lower_case_table_names", "0", "innodb_page_size", "16384");

    /** Options that say where the files or their keys are, or whom to run as. */
    private static final Pattern START_OPTIONS = Pattern.compile(
            "user|early_plugin_load|keyring_.+|innodb_(?:data_file_path|data_home_dir|log_group_home_dir|undo_directory)");

    public static DataFacts of(Database database, ClusterState cluster) {
        Lookup<Secret> keyring = keyringOf(database, cluster);
        return new DataFacts(
                database.mysql().running().or(database.mysql()::version),
                database.dataVolume().size().quantity(),
                keyring.isUnknown() ? Optional.empty() : Optional.of(keyring.isFound()),
                layoutOf(database));
    }

    public static Lookup<Secret> keyringOf(Database database, ClusterState cluster) {
        String name = database.mysql().keyringSecret().text();
        return name.isEmpty() ? Lookup.absent() : cluster.secret(database.namespace(), name);
    }

    public static Map<String, String> layoutOf(Database database) {
        Map<String, String> layout = new TreeMap<>();
        LAYOUT_DEFAULTS.forEach((name, standard) -> {
            Optional<MyCnf.Option> option = database.mysql().configuration().get(name);
            if (option.isEmpty()) {
                layout.put(name, standard);
            } else if (option.get().value().isEmpty()) {
                layout.put(name, "1");
            } else {
                option.get().size().ifPresent(number -> layout.put(name, Long.toString(number)));
            }
        });
        return layout;
    }

    /** The layout options, as {@code name=value}, without which mysqld refuses this cluster's data. */
    public static List<String> unusualLayoutOf(Database database) {
        return layoutOf(database).entrySet().stream()
                .filter(option -> !option.getValue().equals(LAYOUT_DEFAULTS.get(option.getKey())))
                .filter(option -> isEnforced(option.getKey(), database))
                .map(option -> option.getKey() + "=" + option.getValue())
                .toList();
    }

    /** The other options, by name, without which mysqld may not start on this cluster's data. */
    public static List<String> startOptionsOf(Database database) {
        return database.mysql().configuration().serverOptions().stream()
                .filter(option -> START_OPTIONS.matcher(option.name()).matches())
                .filter(option -> !option.name().equals("user") || option.text().equals("root"))
                .map(MyCnf.Option::name)
                .toList();
    }

    /** MySQL 5.7 has no data dictionary to record the letter case in. */
    public static boolean isEnforced(String option, Database database) {
        return !option.equals("lower_case_table_names") || !database.mysql().before(8, 0);
    }
}
