package io.mysqlpreflight.cluster;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A Secret's contents. Values are for comparing and testing; none may reach a message or a log. */
public final class Secret {

    private final Field metadata;
    private final Field encoded;
    private final Field plain;

    public Secret(Manifest secret) {
        this.metadata = secret.metadata();
        this.encoded = secret.root().get("data");
        this.plain = secret.root().get("stringData");
    }

    public String name() {
        return metadata.get("name").text();
    }

    public Field metadata() {
        return metadata;
    }

    /** Sorted. */
    public Set<String> keys() {
        Set<String> keys = new TreeSet<>(encoded.entries().keySet());
        keys.addAll(plain.entries().keySet());
        return keys;
    }

    public boolean hasKey(String key) {
        return encoded.json().has(key) || plain.json().has(key);
    }

    /** Those of the keys that this Secret lacks, in their order. */
    public List<String> missing(Collection<String> wanted) {
        return wanted.stream().filter(key -> !hasKey(key)).toList();
    }

    public Optional<byte[]> value(String key) {
        if (plain.json().has(key)) {
            return Optional.of(plain.get(key).text().getBytes(StandardCharsets.UTF_8));
        }
        return hasKey(key) ? Optional.of(decode(encoded.get(key).text())) : Optional.empty();
    }

    /** Only a file can hold a value that is not Base64, such as an encrypted one; it stands for itself. */
    private static byte[] decode(String text) {
        try {
            return Base64.getDecoder().decode(text.replace("\n", "").replace("\r", ""));
        } catch (IllegalArgumentException notBase64) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
    }

    /** The value as text; {@code ""} if there is none. */
    public String text(String key) {
        return value(key)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElse("");
    }

    /** Whether both Secrets hold the same value under this key, or both none. */
    public boolean agreesWith(Secret other, String key) {
        return MessageDigest.isEqual(value(key).orElse(null), other.value(key).orElse(null));
    }

    @Override
    public String toString() {
        return "Secret " + name();
    }
}
