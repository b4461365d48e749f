package io.mysqlpreflight.cluster.live;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.mysqlpreflight.cluster.Lookup;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers that are asked for once, however many rules want them. */
final class Memo {

    static final class Answer<T> {

        private final Supplier<Lookup<T>> source;
        private volatile @Nullable Lookup<T> value;

        Answer(Supplier<Lookup<T>> source) {
            this.source = source;
        }

        /** Whether nobody has had the answer yet. */
        boolean isPending() {
            return value == null;
        }

        synchronized Lookup<T> get() {
            if (value == null) {
                value = source.get();
            }
            return value;
        }
    }

    private final Map<Object, Answer<?>> answers = new ConcurrentHashMap<>();

    /** Runs {@code start} now unless the question was asked before, and what it returns when the answer is wanted. */
    @CanIgnoreReturnValue
    @SuppressWarnings("unchecked") // A question always has the same type of answer.
    <T> Answer<T> start(Object question, Supplier<Supplier<Lookup<T>>> start) {
        return (Answer<T>) answers.computeIfAbsent(question, key -> new Answer<>(start.get()));
    }

    <T> Lookup<T> get(Object question, Supplier<Lookup<T>> read) {
        return start(question, () -> read).get();
    }
}
