package io.mysqlpreflight.cluster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Overlaps the reads of independent tasks on one thread. A task that would wait for an answer is put off until the others
 * have sent their questions too, and then runs again from its start.
 */
public final class Waves {

    /** Bounds the repeated work; after so many waves a task waits where it stands. */
    static final int MOST = 5;

    /** Unwinds a task that is put off. */
    public static final class PutOff extends RuntimeException {

        private PutOff() {
            super(null, null, false, false);
        }
    }

    private final Set<Object> askedInThisWave = new HashSet<>();
    private final Set<Object> askedEarlier = new HashSet<>();
    private boolean inWave;

    /** See {@link ClusterState#overlap}. */
    public <T> void run(List<T> items, Consumer<T> task) {
        if (inWave) {
            // These are parts of a task. All have asked by now, and the whole is put off for any of them.
            if (!unfinished(items, task).isEmpty()) {
                throw new PutOff();
            }
            return;
        }
        List<T> left = items;
        for (int wave = 0; wave < MOST && !left.isEmpty(); wave++) {
            inWave = true;
            try {
                left = unfinished(left, task);
            } finally {
                inWave = false;
                askedEarlier.addAll(askedInThisWave);
                askedInThisWave.clear();
            }
        }
        left.forEach(task);
    }

    private static <T> List<T> unfinished(List<T> items, Consumer<T> task) {
        List<T> left = new ArrayList<>();
        for (T item : items) {
            try {
                task.accept(item);
            } catch (PutOff e) {
                left.add(item);
            }
        }
        return left;
    }

    /** For a view to call when it sends a question that nobody waits for yet. */
    public void asked(Object question) {
        askedInThisWave.add(question);
    }

    /** For a view to call once it has sent a question, and before it waits for the answer. */
    public void beforeWaitingFor(Object question) {
        if (inWave && !askedEarlier.contains(question)) {
            asked(question);
            throw new PutOff();
        }
    }
}
