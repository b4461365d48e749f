package io.mysqlpreflight.rules.storages;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.references.Placeholders;
import java.util.regex.Pattern;

/** Only what no store of the type accepts is reported: old and self-hosted stores allow more than new AWS buckets. */
final class BucketName implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.warning(
            "storages.bucket-name",
            "A bucket or container has a name that its kind of store does not allow.",
            "Every backup to it fails.",
            "Write the name as the store shows it: no ARN, no leading slash, no spaces.");

    private static final Pattern BUCKET = Pattern.compile("[A-Za-z0-9][\\w.:-]{1,253}[A-Za-z0-9]");
    private static final Pattern AZURE_CONTAINER = Pattern.compile("\\$\\w+|(?!.*--)[a-z0-9][a-z0-9-]{1,61}[a-z0-9]");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        database.backups().storages().forEach(storage -> check(storage, out));
    }

    static void check(Storage storage, Findings out) {
        String text = storage.bucket().text();
        boolean reportedElsewhere = text.isEmpty() || text.contains(BucketIsUrl.SCHEME_END) || Placeholders.isOne(text);
        if (!reportedElsewhere && !isValid(storage.type(), text.split("/", 2)[0])) {
            out.at(storage.bucket())
                    .problem("\"%s\" is not a valid name, so every request to it fails", text)
                    .fix("Write the name alone: 3 to 63 lower-case letters, digits and dashes");
        }
    }

    private static boolean isValid(Storage.Type type, String name) {
        return switch (type) {
            case S3, GCS -> BUCKET.matcher(name).matches() && !name.startsWith("arn:");
            case AZURE -> AZURE_CONTAINER.matcher(name).matches();
            case OCI, VOLUME, UNKNOWN -> true;
        };
    }
}
