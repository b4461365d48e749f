package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.operators.innodb.adapter.Profile;
import io.mysqlpreflight.operators.innodb.adapter.StorageType;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** The Secret becomes the directory ~/.aws, so its keys are file names. Other operators take variables there. */
final class S3Credentials implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.s3-credentials",
                    "The Secret under s3.config has neither a credentials nor a config file, or neither has the named profile.",
                    "MySQL Shell finds no access key, and the backup or the restore fails.",
                    "Store the AWS files under the keys credentials and config.")
            .on("innodb", "2.0.7+");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        for (Profile profile : Profile.allIn(subject.spec())) {
            check(StorageType.S3.in(profile.storage()), subject, context, out);
        }
        check(StorageType.S3.in(InitDb.pendingIn(subject.manifest()).at("dump.storage")), subject, context, out);
    }

    private static void check(Field s3, Subject subject, Context context, Findings out) {
        Field name = s3.get("config");
        if (!name.isEmpty()) {
            out.known(context.cluster().secret(subject.namespace(), name.text()))
                    .ifPresent(secret -> check(s3, secret, out));
        }
    }

    private static void check(Field s3, Secret secret, Findings out) {
        Field profile = s3.get("profile");
        if (!secret.hasKey("credentials") && !secret.hasKey("config")) {
            out.at(s3.get("config"))
                    .problem(
                            "Secret \"%s\" has no key credentials or config; it is mounted as ~/.aws, and its other keys are not read",
                            secret.name())
                    .fix("Store an AWS credentials file under the key credentials");
        } else if (!profile.isEmpty()
                && !(secret.text("credentials") + secret.text("config")).contains(profile.text())) {
            out.at(profile)
                    .problem(
                            "neither file in Secret \"%s\" has a profile \"%s\", so MySQL Shell finds no access key",
                            secret.name(), profile.text())
                    .fix("Name one of their profiles");
        }
    }
}
