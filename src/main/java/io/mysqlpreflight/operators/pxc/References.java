package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Accounts;
import io.mysqlpreflight.model.BackupSetup;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.Sidecars;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The objects that a cluster names, other than those in its pods and its storages' credentials. */
final class References {

    private static final List<String> EARLY_KEYS = List.of("root", "xtrabackup", "monitor", "clustercheck");

    private References() {}

    static List<Reference> of(PxcCluster cluster, Accounts accounts, BackupSetup backups) {
        List<Reference> references = new ArrayList<>();
        references.add(new Reference(
                Kind.SECRET, accounts.secret(), userKeys(cluster), Reference.Need.IF_PRESENT, "the pods cannot start"));
        issuer(cluster).ifPresent(references::add);
        for (String component : cluster.components()) {
            Field block = cluster.spec().get(component);
            references.addAll(Sidecars.ownUserKeys(block, accounts, cluster.systemUsers()));
            Field secret = block.get("envVarsSecret");
            if (!secret.isEmpty()
                    && cluster.crAtLeast(9)
                    && !secret.text().equals(cluster.name() + "-env-vars-" + component)) {
                references.add(partial(secret, List.of(), "the pods start without its variables"));
            }
        }
        if (cluster.operatorAtLeast(16)) {
            for (Field user : cluster.spec().get("users").items()) {
                Field password = user.get("passwordSecretRef");
                String key = password.get("key").orImplied("password").text();
                references.add(partial(password.get("name"), List.of(key), "the user is not created"));
            }
        }
        for (Storage storage : backups.storages()) {
            Field bundle = storage.settings().get("caBundle");
            if (bundle.isPresent() && storage.inUse() && cluster.operatorAtLeast(19)) {
                references.add(partial(
                        bundle.get("name"), List.of(bundle.get("key").text()), "backups to this storage cannot start"));
            }
        }
        references.removeIf(reference -> reference.name().isEmpty());
        return references;
    }

    /** From 1.11 the operator makes up the passwords that the Secret lacks. */
    private static List<String> userKeys(PxcCluster cluster) {
        if (cluster.operatorAtLeast(11)) {
            return List.of();
        }
        return cluster.runs(PxcCluster.PROXYSQL)
                ? Stream.concat(EARLY_KEYS.stream(), Stream.of("proxyadmin")).toList()
                : EARLY_KEYS;
    }

    private static Optional<Reference> issuer(PxcCluster cluster) {
        Field issuer = cluster.spec().at("tls.issuerConf");
        if (issuer.isAbsent()
                || !cluster.tls().isTrue()
                || !issuer.get("group").orImplied(Kind.ISSUER.group()).text().equals(Kind.ISSUER.group())) {
            return Optional.empty();
        }
        Kind kind = issuer.get("kind").text().equals(Kind.CLUSTER_ISSUER.name()) ? Kind.CLUSTER_ISSUER : Kind.ISSUER;
        return Optional.of(new Reference(
                kind,
                issuer.get("name"),
                List.of(),
                Reference.Need.PARTIAL,
                "no certificate is issued, and a new cluster gets no pods"));
    }

    private static Reference partial(Field secret, List<String> keys, String consequence) {
        return new Reference(Kind.SECRET, secret, keys, Reference.Need.PARTIAL, consequence);
    }
}
