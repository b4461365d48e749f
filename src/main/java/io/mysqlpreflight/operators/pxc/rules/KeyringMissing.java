package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Optional;

/** The keyring Secret is an optional mount, so a mistake in it leaves the data unencrypted without a word. */
final class KeyringMissing implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.keyring-missing",
                    "The Vault Secret lacks keyring_vault.conf, or is absent while the configuration asks for encryption.",
                    "No keyring is loaded: data is written unencrypted, or mysqld refuses to start.",
                    "Create the Secret with the key keyring_vault.conf.")
            .on("pxc");

    private static final String KEY = "keyring_vault.conf";
    private static final List<String> NEED_A_KEYRING = List.of(
            "default_table_encryption", "binlog_encryption", "innodb_redo_log_encrypt", "innodb_undo_log_encrypt");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        Field name = database.mysql().keyringSecret();
        MyCnf configuration = database.mysql().configuration();
        if (!name.isWritten() && configuration.field().isEmpty()) {
            return;
        }
        Optional<MyCnf.Option> encryption = NEED_A_KEYRING.stream()
                .flatMap(option -> configuration.get(option).stream())
                .filter(MyCnf.Option::isOn)
                .findFirst()
                .filter(option -> configuration.get("early_plugin_load").isEmpty());
        if (!name.isWritten() && encryption.isEmpty()) {
            return;
        }
        Lookup<Secret> secret = context.cluster().secret(database.namespace(), name.text());
        if (out.known(secret).filter(found -> !found.hasKey(KEY)).isPresent()) {
            out.at(name)
                    .problem(
                            "Secret \"%s\" has no key %s, so no keyring is loaded and nothing is encrypted",
                            name.text(), KEY)
                    .fix("Put the Vault settings under that key");
        } else if (secret.isAbsent() && encryption.isPresent()) {
            out.at(configuration.field())
                    .problem(
                            "%s needs a keyring, and Secret \"%s\" does not exist",
                            encryption.get().written(), name.text())
                    .fix("Create it with the key %s, or remove the option", KEY);
        }
    }
}
