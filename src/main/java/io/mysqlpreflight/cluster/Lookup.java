package io.mysqlpreflight.cluster;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The answer to a question about the cluster: found, certainly absent, or unknown for a reason. */
public final class Lookup<T> {

    private final @Nullable T value;
    private final @Nullable String reason;
    private final boolean failed;

    private Lookup(@Nullable T value, @Nullable String reason, boolean failed) {
        this.value = value;
        this.reason = reason;
        this.failed = failed;
    }

    public static <T> Lookup<T> found(T value) {
        return new Lookup<>(value, null, false);
    }

    public static <T> Lookup<T> absent() {
        return new Lookup<>(null, null, false);
    }

    /** The reason completes "not checked: ", as "the state holds no Secret" does. */
    public static <T> Lookup<T> unknown(String reason) {
        return new Lookup<>(null, reason, false);
    }

    /** Unknown although a cluster has the answer, which may be one that clears the object. */
    public static <T> Lookup<T> failed(String reason) {
        return new Lookup<>(null, reason, true);
    }

    public static <T> Lookup<T> foundOrAbsent(Optional<T> value) {
        return new Lookup<>(value.orElse(null), null, false);
    }

    public Optional<T> value() {
        return Optional.ofNullable(value);
    }

    public Optional<String> whyUnknown() {
        return Optional.ofNullable(reason);
    }

    public boolean isFound() {
        return value != null;
    }

    public boolean isAbsent() {
        return value == null && reason == null;
    }

    public boolean isUnknown() {
        return reason != null;
    }

    @CanIgnoreReturnValue
    public Lookup<T> ifFound(Consumer<T> action) {
        if (value != null) {
            action.accept(value);
        }
        return this;
    }

    @CanIgnoreReturnValue
    public Lookup<T> ifAbsent(Runnable action) {
        if (isAbsent()) {
            action.run();
        }
        return this;
    }

    @CanIgnoreReturnValue
    public Lookup<T> ifUnknown(Consumer<String> action) {
        if (reason != null) {
            action.accept(reason);
        }
        return this;
    }

    public Lookup<T> ifFailed(Consumer<String> action) {
        return failed ? ifUnknown(action) : this;
    }

    public <R> Lookup<R> map(Function<T, R> mapping) {
        return value == null ? new Lookup<>(null, reason, failed) : found(mapping.apply(value));
    }

    public <R> Lookup<R> flatMap(Function<T, Lookup<R>> next) {
        return value == null ? new Lookup<>(null, reason, failed) : next.apply(value);
    }

    /** Asks elsewhere if the answer is "absent"; "unknown" stays unknown. */
    public Lookup<T> orIfAbsent(Supplier<Lookup<T>> next) {
        return isAbsent() ? next.get() : this;
    }
}
