package io.mysqlpreflight.webhook;

import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Policy;
import io.mysqlpreflight.stamps.FingerprintKeys;
import io.mysqlpreflight.webhook.reload.Reloadable;
import io.mysqlpreflight.webhook.tls.ClientAuthority;
import io.mysqlpreflight.webhook.tls.Identity;
import io.mysqlpreflight.webhook.tls.SelfSigned;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Everything that the server reads from disk and follows without a restart. */
final class MountedFiles {

    private static final Logger LOG = Logger.getLogger(MountedFiles.class);

    private final List<Reloadable<?>> all = new ArrayList<>();
    private final Supplier<Identity> identity;
    private final Optional<Supplier<ClientAuthority>> clients;
    private final Supplier<Policy> policy;
    private final Supplier<FingerprintKeys> keys;
    private final Engine engine;

    MountedFiles(ServerSettings settings) throws IOException {
        policy = policy(settings.policy());
        keys = keys(settings.fingerprintKey());
        identity = identity(settings.listener().keyPair());
        clients = clients(settings.listener());
        engine = Engine.standard().withReleases(settings.releases());
    }

    private Supplier<Policy> policy(Optional<ServerSettings.PolicySource> source) throws IOException {
        return source.isEmpty()
                ? () -> Policy.STANDARD
                : follow("policy", source.get().loader(), source.get().file());
    }

    private Supplier<FingerprintKeys> keys(Optional<Path> path) throws IOException {
        return path.isEmpty()
                ? () -> FingerprintKeys.NONE
                : follow("fingerprint-key", () -> loadKeys(path.get()), path.get());
    }

    /** Findings name a stamp's key by its id, which is no secret. */
    private static FingerprintKeys loadKeys(Path file) throws IOException {
        FingerprintKeys loaded = FingerprintKeys.load(file);
        loaded.signingKeyId().ifPresent(id -> LOG.infof("Stamping backups with fingerprint key %s", id));
        return loaded;
    }

    private Supplier<Identity> identity(Optional<ServerSettings.KeyPairFiles> pair) throws IOException {
        if (pair.isEmpty()) {
            Identity generated = SelfSigned.generate();
            return () -> generated;
        }
        Path certificate = pair.get().certificate();
        Path key = pair.get().key();
        return follow("certificate", () -> Identity.read(certificate, key), certificate, key);
    }

    private Optional<Supplier<ClientAuthority>> clients(ServerSettings.Listener listener) throws IOException {
        if (listener.clientCa().isEmpty()) {
            return Optional.empty();
        }
        Path bundle = listener.clientCa().get();
        return Optional.of(follow("client-ca", () -> ClientAuthority.read(bundle, listener.clientNames()), bundle));
    }

    private <T> Supplier<T> follow(String name, Reloadable.Loader<T> loader, Path... paths) throws IOException {
        Reloadable<T> followed = new Reloadable<>(name, List.of(paths), loader);
        all.add(followed);
        return followed;
    }

    List<Reloadable<?>> followed() {
        return List.copyOf(all);
    }

    Identity identity() {
        return identity.get();
    }

    /** Empty when any caller is let in. */
    Optional<Supplier<ClientAuthority>> clients() {
        return clients;
    }

    Engine engine() {
        return engine.with(policy.get()).with(keys.get());
    }
}
