package io.mysqlpreflight.stamps;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Secret;
import io.mysqlpreflight.model.Database;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A cluster's system passwords. They are for comparing; none may reach a message or a log.
 *
 * @param inForce what the pods log in with: the operator's copy, or the user's Secret until there is one
 * @param desired the user's Secret, which runs ahead during a rotation
 */
public record Passwords(Secret inForce, Secret desired) {

    /** Absent if neither Secret exists. */
    public static Lookup<Passwords> of(Database database, ClusterState cluster) {
        String desiredName = database.accounts().secret().text();
        String liveName = database.accounts().liveSecret().orElse("");
        cluster.overlap(List.of(desiredName, liveName), name -> read(name, database, cluster));
        Lookup<Secret> desired = read(desiredName, database, cluster);
        Lookup<Secret> live = read(liveName, database, cluster);
        return desired.whyUnknown()
                .map(Lookup::<Passwords>unknown)
                .orElseGet(() -> live.orIfAbsent(() -> desired)
                        .map(inForce -> new Passwords(inForce, desired.value().orElse(inForce))));
    }

    @CanIgnoreReturnValue
    private static Lookup<Secret> read(String name, Database database, ClusterState cluster) {
        return name.isEmpty()
                ? Lookup.absent()
                : cluster.secret(database.namespace(), name)
                        .flatMap(secret -> isEncrypted(secret)
                                ? Lookup.unknown("Secret " + name + " is encrypted with SOPS")
                                : Lookup.found(secret));
    }

    /** As a file in a repository can be. Two encryptions of one password differ. */
    private static boolean isEncrypted(Secret secret) {
        return secret.keys().stream().anyMatch(key -> secret.text(key).startsWith("ENC[AES256_GCM,"));
    }

    /** Without final newlines, which the operators' shell scripts drop; empty if the Secret has none for the user. */
    public static Optional<byte[]> in(Secret secret, String user) {
        return secret.value(user).map(Passwords::withoutFinalNewlines).filter(password -> password.length > 0);
    }

    private static byte[] withoutFinalNewlines(byte[] password) {
        int end = password.length;
        while (end > 0 && password[end - 1] == '\n') {
            end--;
        }
        return Arrays.copyOf(password, end);
    }

    /** Whether the user has asked for a password that the operator has yet to put in force. */
    public boolean areRotating(List<String> users) {
        return users.stream()
                .anyMatch(user -> inForce.hasKey(user) && desired.hasKey(user) && !inForce.agreesWith(desired, user));
    }
}
