package io.mysqlpreflight.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The work that the rules of one review share, and the failed reads on which the running rule rests. */
final class Dependencies {

    private record Work(Object result, Set<String> failedReads) {}

    private final Map<Object, Work> done = new HashMap<>();
    private final List<String> failedReads = new ArrayList<>();

    void beginRule() {
        failedReads.clear();
    }

    void readFailed(String reason) {
        failedReads.add(reason);
    }

    /** The reasons since {@link #beginRule}, perhaps repeated. */
    List<String> failedReads() {
        return failedReads;
    }

    /** Does the work for the first rule that asks. Each later one takes over its failed reads with its result. */
    @SuppressWarnings("unchecked") // A key always has the same type of result.
    <T> T once(Object key, Supplier<T> work) {
        // Not computeIfAbsent: one piece of work may ask for another.
        Work earlier = done.get(key);
        if (earlier != null) {
            failedReads.addAll(earlier.failedReads());
            return (T) earlier.result();
        }
        int first = failedReads.size();
        T result = work.get();
        Set<String> itsOwn = new LinkedHashSet<>(failedReads.subList(first, failedReads.size()));
        done.put(key, new Work(result, itsOwn));
        return result;
    }
}
