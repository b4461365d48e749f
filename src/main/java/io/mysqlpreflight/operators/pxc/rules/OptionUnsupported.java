package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Optional;

/** Settings that suit a lone MySQL server, but not PXC's strict mode or the way in which its first member is set up. */
final class OptionUnsupported implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.option-unsupported",
                    "pxc.configuration sets something that the image or pxc_strict_mode forbids, or makes a new cluster read-only.",
                    "mysqld aborts, refuses writes, or never gets its system users.",
                    "Remove the option.")
            .on("pxc");

    private static final String STRICT = "pxc_strict_mode stops mysqld for that";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        MyCnf file = database.mysql().configuration();
        for (MyCnf.Option option : file.serverOptions()) {
            harmOf(option, file, context.isNew())
                    .ifPresent(harm -> out.at(file.field())
                            .subject(option.name())
                            .problem(
                                    "sets %s=%s, but %s",
                                    option.written(), option.value().orElse("ON"), harm)
                            .fix("Remove line %d", option.line()));
        }
    }

    private static Optional<String> harmOf(MyCnf.Option option, MyCnf file, boolean isNew) {
        return switch (option.name()) {
            case "wsrep_provider" ->
                when(!option.text().startsWith("/usr/lib64/"), "the image has Galera under /usr/lib64");
            case "wsrep_on" -> Optional.of("PXC has that only as a session variable, and not as an option");
            case "wsrep_replicate_myisam" -> when(option.isOn() && isStrict(file), STRICT);
            case "log_output" -> when(option.text().equalsIgnoreCase("TABLE") && isStrict(file), STRICT);
            case "super_read_only" -> when(option.isOn() && isNew, "a new cluster must first create its system users");
            default -> Optional.empty();
        };
    }

    private static boolean isStrict(MyCnf file) {
        return file.get("pxc_strict_mode")
                .map(mode ->
                        mode.text().equalsIgnoreCase("ENFORCING") || mode.text().equalsIgnoreCase("MASTER"))
                .orElse(true);
    }

    private static Optional<String> when(boolean harmful, String harm) {
        return harmful ? Optional.of(harm) : Optional.empty();
    }
}
