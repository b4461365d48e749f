package io.mysqlpreflight.operators.ps;

import static io.mysqlpreflight.manifest.Quantity.GIB;
import static io.mysqlpreflight.manifest.Quantity.MIB;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Accounts;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.MyCnf;
import io.mysqlpreflight.model.Mysql;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.RequiredApi;
import io.mysqlpreflight.operators.percona.Sidecars;
import io.mysqlpreflight.operators.percona.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Turns a PerconaServerMySQL manifest into the model. */
public record PsAdapter(PsCluster cluster) {

    public static final String VAULT_KEY = "keyring_vault.cnf";

    private static final long BYTES_PER_CONNECTION = 12_582_880;

    Database database() {
        Field spec = cluster.spec();
        Accounts accounts = new Accounts(
                usersSecret(), Optional.of("internal-" + cluster.manifest().name()), true);
        return new Database(
                cluster.manifest(),
                cluster.release(),
                mysql(),
                new PsWorkloads(cluster).all(),
                new PsObjects(cluster).all(),
                accounts,
                new PsBackups(cluster).setup(),
                references(accounts),
                List.of(RequiredApi.disruptionBudgets(false, spec.get("crVersion"))),
                spec.get("pause"),
                spec.get("tls").implying(true));
    }

    private Field usersSecret() {
        Field written = cluster.spec().get("secretsName");
        return cluster.release().atLeast(1, 0)
                ? written.orImplied(cluster.named("secrets").text())
                : written;
    }

    private Field vaultSecret() {
        return cluster.mysql()
                .get("vaultSecretName")
                .orImplied(cluster.named("vault").text());
    }

    private Mysql mysql() {
        Field image = cluster.mysql().get("image");
        Field configuration = cluster.mysql().get("configuration");
        Field memory = PsCluster.memoryOf(cluster.mysql());
        return new Mysql(
                image,
                Mysql.versionOfImage(image.text()),
                Version.parse(cluster.manifest().status().at("mysql.version").text()),
                Part.MYSQL.appName(),
                MyCnf.of(configuration, Template.render(configuration, memory).text(), "mysqld"),
                memory.quantity().map(bytes -> tuning(memory, bytes.units(), configuration.text())),
                vaultSecret(),
                !cluster.isAsync());
    }

    /** The operator leaves an option alone if its name stands anywhere in the text, even in a comment. */
    private static Mysql.Tuning tuning(Field memory, long bytes, String configuration) {
        return new Mysql.Tuning(
                memory,
                configuration.contains("innodb_buffer_pool_size")
                        ? OptionalLong.empty()
                        : OptionalLong.of(bufferPool(bytes / 2)),
                configuration.contains("max_connections")
                        ? OptionalLong.empty()
                        : OptionalLong.of(bytes / BYTES_PER_CONNECTION));
    }

    /** A small pool is rounded up to whole chunks of 128 MiB; a large one is eight chunks of whole MiB. */
    private static long bufferPool(long wanted) {
        return wanted > GIB ? wanted - wanted % (8 * MIB) : wanted + Math.floorMod(-wanted, 128 * MIB);
    }

    private List<Reference> references(Accounts accounts) {
        List<Reference> references =
                new ArrayList<>(Sidecars.ownUserKeys(cluster.mysql(), accounts, SystemUsers.of(cluster)));
        references.add(new Reference(
                Kind.SECRET,
                cluster.tlsSecret(),
                List.of("ca.crt", "tls.crt", "tls.key"),
                Reference.Need.IF_PRESENT,
                "the servers cannot set up TLS"));
        references.add(vault());
        Field issuer = cluster.spec().at("tls.issuerConf");
        if (issuer.get("kind").orImplied("Issuer").text().equals("Issuer") && issuer.isPresent()) {
            references.add(new Reference(
                    Kind.ISSUER, issuer.get("name"), List.of(), Reference.Need.ESSENTIAL, "no certificate is issued"));
        }
        if (PsCluster.isEnabled(cluster.pmm())) {
            references.add(new Reference(
                    Kind.SECRET,
                    usersSecret(),
                    List.of(SystemUsers.PMM_TOKEN),
                    Reference.Need.PARTIAL,
                    "the PMM client is silently left out"));
        }
        Field configuration = cluster.mysql().get("configuration");
        if (configuration.isEmpty()) {
            Field name = configuration.implying(cluster.named("mysql").text());
            references.add(new Reference(
                    Kind.CONFIG_MAP, name, List.of("my.cnf"), Reference.Need.IF_PRESENT, "every reconcile fails"));
        }
        if (cluster.hasFeaturesOf(1, 2)) {
            addEncryptionKey(cluster.backup(), references);
            cluster.backup()
                    .get("storages")
                    .entries()
                    .values()
                    .forEach(storage -> addEncryptionKey(storage, references));
        }
        return references;
    }

    private Reference vault() {
        Field name = vaultSecret();
        if (name.isWritten() && cluster.release().atLeast(1, 2)) {
            return new Reference(
                    Kind.SECRET, name, List.of(VAULT_KEY), Reference.Need.ESSENTIAL, "every reconcile fails");
        }
        Reference.Need need = name.isWritten() ? Reference.Need.PARTIAL : Reference.Need.IF_PRESENT;
        return new Reference(Kind.SECRET, name, List.of(VAULT_KEY), need, "the data is stored unencrypted");
    }

    private static void addEncryptionKey(Field holder, List<Reference> references) {
        Field selector = holder.get("encryptionKeySecret");
        if (selector.isPresent()) {
            List<String> keys =
                    List.of(selector.get("key").orImplied("encryptionKey").text());
            references.add(new Reference(
                    Kind.SECRET, selector.get("name"), keys, Reference.Need.ESSENTIAL, "every reconcile fails"));
        }
    }
}
