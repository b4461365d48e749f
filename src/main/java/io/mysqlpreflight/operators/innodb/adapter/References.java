package io.mysqlpreflight.operators.innodb.adapter;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Reference.Need;
import io.mysqlpreflight.model.Release;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The Secrets and ConfigMaps that a cluster names outside its pod specs and backup profiles. */
final class References {

    private static final List<String> ROOT_PASSWORD = List.of("rootPassword");
    private static final List<String> KEY_PAIR = List.of("tls.crt", "tls.key");
    private static final String PODS_WAIT = "the server pods cannot start";

    private final List<Reference> all = new ArrayList<>();

    private References() {}

    static List<Reference> of(Manifest cluster, Release release, List<ServerSet> sets) {
        Field spec = cluster.spec();
        References references = new References();
        references.secret(spec.get("secretName"), ROOT_PASSWORD, Need.ESSENTIAL, PODS_WAIT);
        if (!spec.get("tlsUseSelfSigned").isTrue()) {
            references.certificates(cluster, sets);
        }
        for (Field pullSecret : spec.get("imagePullSecrets").items()) {
            references.secret(pullSecret.get("name"), List.of(), Need.PARTIAL, "images are pulled without it");
        }
        Keyring.of(spec, release).ifPresent(references::keyring);
        Field metrics = Feature.METRICS.in(spec, release);
        if (metrics.get("enable").isTrue()) {
            references.add(Kind.CONFIG_MAP, metrics.get("webConfig"), List.of("web.config"), Need.ESSENTIAL, PODS_WAIT);
            references.secret(metrics.get("tlsSecret"), List.of(), Need.ESSENTIAL, PODS_WAIT);
        }
        references.initialData(InitDb.pendingIn(cluster));
        return references.all;
    }

    private void certificates(Manifest cluster, List<ServerSet> sets) {
        Field spec = cluster.spec();
        String consequence = "the server pods cannot start unless tlsUseSelfSigned is true";
        Set<String> seen = new HashSet<>();
        for (ServerSet set : sets) {
            Need need = set.replica() ? Need.PARTIAL : Need.ESSENTIAL;
            if (seen.add(set.certificateSecret(spec).text())) {
                secret(set.certificateSecret(spec), KEY_PAIR, need, consequence);
            }
            // It may hold either ca.pem or ca.crt, which a rule of this operator checks.
            if (seen.add(set.authoritySecret(spec).text())) {
                secret(set.authoritySecret(spec), List.of(), need, consequence);
            }
        }
        Field router = spec.at("router.tlsSecretName");
        secret(
                router.or(Names.derived(cluster, router, "-router-tls")),
                KEY_PAIR,
                router.isEmpty() ? Need.IF_PRESENT : Need.PARTIAL,
                "the routers do not serve that certificate");
    }

    private void keyring(Keyring keyring) {
        Field settings = keyring.settings();
        secret(
                settings.get("password"),
                List.of("keyring_password"),
                Need.ESSENTIAL,
                "the operator marks the cluster INVALID");
        secret(settings.get("keySecret"), List.of("privatekey"), Need.ESSENTIAL, PODS_WAIT);
        secret(settings.get("caCertificate"), List.of("certificate"), Need.ESSENTIAL, PODS_WAIT);
    }

    private void initialData(Field initDb) {
        if (initDb.isAbsent()) {
            return;
        }
        secret(
                initDb.at("clone.secretKeyRef.name"),
                ROOT_PASSWORD,
                Need.ESSENTIAL,
                "the clone cannot log in to the donor");
        Field storage = initDb.at("dump.storage");
        StorageType.of(storage)
                .ifPresent(type -> type.secret(storage)
                        .ifPresent(name ->
                                secret(name, type.secretKeys(false), Need.ESSENTIAL, "the dump cannot be loaded")));
    }

    private void secret(Field name, List<String> keys, Need need, String consequence) {
        add(Kind.SECRET, name, keys, need, consequence);
    }

    private void add(Kind kind, Field name, List<String> keys, Need need, String consequence) {
        if (!name.isEmpty()) {
            all.add(new Reference(kind, name, keys, need, consequence));
        }
    }
}
