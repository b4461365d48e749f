package io.mysqlpreflight.rules.references;

import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Access keys are used byte for byte, so the line break that {@code echo | base64} adds spoils every signature. */
final class CredentialsUnusable implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "references.credentials-unusable",
            "A storage's access key ends in white space, or is still the sample's placeholder.",
            "The object store refuses every request, so backups fail.",
            "Store the real key with no line break, for example with kubectl create secret --from-literal.");

    /** One word and nothing but white space after it; whole files, which may end in a line break, have more. */
    private static final Pattern PADDED_WORD = Pattern.compile("\\S++\\s++");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Storage storage : database.backups().storages()) {
            Reference credentials = storage.credentials().orElse(null);
            if (credentials != null && !credentials.name().isEmpty() && !Placeholders.isLeftover(storage)) {
                String name = credentials.name().text();
                out.known(context.cluster().secret(database.namespace(), name))
                        .ifPresent(secret -> check(credentials, secret, storage.inUse(), out));
            }
        }
    }

    private static void check(Reference credentials, Secret secret, boolean inUse, Findings out) {
        List<String> unusable = new ArrayList<>();
        for (String key : credentials.keys()) {
            String value = secret.text(key);
            if (isPadded(value) || (inUse && value.startsWith("REPLACE-WITH-"))) {
                unusable.add(key);
            }
        }
        if (!unusable.isEmpty()) {
            out.at(credentials.name())
                    .problem(
                            "%s in Secret \"%s\" is a placeholder or ends in white space, so the store refuses it",
                            String.join(", ", unusable), secret.name())
                    .fix("Store the real key with no line break");
        }
    }

    private static boolean isPadded(String value) {
        return value.stripTrailing().length() < value.length()
                && PADDED_WORD.matcher(value).matches();
    }
}
