package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.operators.innodb.adapter.Feature;
import io.mysqlpreflight.operators.innodb.adapter.Profile;
import io.mysqlpreflight.operators.innodb.adapter.StorageType;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.function.Predicate;

/** Fields that the operator demands. The CRD asks for only some of them, and it may not be at hand. */
final class FieldRequired implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "innodb.field-required",
                    "A field that the operator needs is missing, such as secretName or a part of initDB, a storage or a keyring.",
                    "The cluster stays INVALID, or the backup gets no Job.",
                    "Add the field.")
            .on("innodb");

    private static final List<String> VAULT_FIELDS = List.of("compartment", "virtualVault", "masterKey");
    private static final List<String> VAULT_ENDPOINTS = List.of("encryption", "management", "vaults", "secrets");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        if (subject instanceof Database
                && !context.cluster()
                        .get(Kind.CRD, "", context.kind().resource())
                        .isFound()) {
            checkInPlaceOfTheCrd(subject, out);
        }
        Predicate<Profile> used = Profile.usedBy(subject);
        for (Profile profile : Profile.allIn(subject.spec())) {
            StorageType.of(profile.storage())
                    .ifPresent(type -> checkStorage(profile, type, used.test(profile), subject, out));
        }
        requireIn(subject.spec().get("backupProfile"), List.of("name"), subject, out);
        Field vault = Feature.KEYRING.in(subject).get("oci");
        requireIn(vault, VAULT_FIELDS, subject, out);
        requireIn(vault.get("endpoints"), VAULT_ENDPOINTS, subject, out);
    }

    /** With the CRD in the state, the schema rules report these. */
    private static void checkInPlaceOfTheCrd(Subject cluster, Findings out) {
        Field spec = cluster.spec();
        require(spec.get("secretName"), cluster, out);
        requireIn(spec.at("initDB.clone"), List.of("donorUrl", "secretKeyRef.name"), cluster, out);
        Field dump = spec.at("initDB.dump.storage");
        StorageType.of(dump)
                .filter(type -> type != StorageType.VOLUME)
                .ifPresent(type -> requireBucket(type, dump, cluster, out));
        requireIn(Feature.METRICS.in(cluster), List.of("image"), cluster, out);
        Field keyring = Feature.KEYRING.in(cluster);
        requireIn(keyring.get("file"), List.of("storage"), cluster, out);
        requireIn(keyring.get("encryptedFile"), List.of("storage", "password"), cluster, out);
        for (Field list :
                List.of(spec.get("backupProfiles"), spec.get("backupSchedules"), Feature.READ_REPLICAS.in(cluster))) {
            list.items().forEach(item -> require(item.get("name"), cluster, out));
        }
    }

    private static void checkStorage(Profile profile, StorageType type, boolean used, Subject subject, Findings out) {
        Field place = type.place(profile.storage());
        if (type != StorageType.VOLUME) {
            requireBucket(type, profile.storage(), subject, out);
        } else if (place.isEmpty()) {
            out.at(place)
                    .certainIf(used)
                    .problem(
                            "is missing; this block names an existing claim and creates none, so every backup Job is refused")
                    .fix("Create a PersistentVolumeClaim and give its name here");
        }
    }

    private static void requireBucket(StorageType type, Field storage, Subject subject, Findings out) {
        require(type.place(storage), subject, out);
        type.secret(storage).ifPresent(secret -> require(secret, subject, out));
    }

    private static void requireIn(Field block, List<String> keys, Subject subject, Findings out) {
        if (!block.isEmpty()) {
            keys.forEach(key -> require(block.at(key), subject, out));
        }
    }

    private static void require(Field field, Subject subject, Findings out) {
        if (field.isAbsent()) {
            out.at(field).problem("is missing, so %s", Words.rejected(subject)).fix("Set it");
        }
    }
}
