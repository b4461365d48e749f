package io.mysqlpreflight.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WavesTest {

    private final Waves waves = new Waves();
    private final Set<String> events = new LinkedHashSet<>();

    private void read(String question) {
        events.add("ask " + question);
        waves.beforeWaitingFor(question);
        events.add("wait " + question);
    }

    @Test
    void everyTaskAsksBeforeAnyWaits() {
        waves.run(List.of("a", "b", "a"), this::read);

        assertThat(events).containsExactly("ask a", "ask b", "wait a", "wait b");
    }

    @Test
    void readsThatDependOnOthersGoOutTogetherInTheNextWave() {
        waves.run(List.of("a", "b"), first -> {
            read(first);
            read(first + "2");
        });

        assertThat(events)
                .containsExactly("ask a", "ask b", "wait a", "ask a2", "wait b", "ask b2", "wait a2", "wait b2");
    }

    @Test
    void thePartsOfATaskJoinTheWaveOfTheWhole() {
        waves.run(List.of(List.of("a", "b"), List.of("c")), parts -> waves.run(parts, this::read));

        assertThat(events).containsExactly("ask a", "ask b", "ask c", "wait a", "wait b", "wait c");
    }

    @Test
    void questionsSentAheadCostOneWaveBetweenThem() {
        List<String> questions = List.of("a", "b", "c");
        List<String> runs = new ArrayList<>();
        questions.forEach(waves::asked);

        waves.run(List.of("task"), task -> {
            runs.add(task);
            questions.forEach(this::read);
        });

        assertThat(events).contains("wait c");
        assertThat(runs).hasSize(2);
    }

    @Test
    void aLongChainOfReadsEndsAfterFewRuns() {
        List<String> runs = new ArrayList<>();

        waves.run(List.of("task"), task -> {
            runs.add(task);
            IntStream.range(0, 100).forEach(link -> read("link " + link));
        });

        assertThat(events).contains("wait link 99");
        assertThat(runs).hasSize(Waves.MOST + 1);
    }

    @Test
    void nothingIsPutOffOnceATaskHasFailed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> waves.run(List.of("a"), task -> {
                    throw new IllegalStateException();
                }));

        read("b");

        assertThat(events).containsExactly("ask b", "wait b");
    }
}
