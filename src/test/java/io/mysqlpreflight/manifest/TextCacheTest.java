package io.mysqlpreflight.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextCacheTest {

    private final List<String> parsed = new ArrayList<>();
    private final TextCache<String> cache = new TextCache<>(text -> {
        parsed.add(text);
        return "<" + text + ">";
    });

    @Test
    void parsesARepeatedTextOnce() {
        assertThat(List.of(cache.get("1Gi"), cache.get("1Gi"))).containsExactly("<1Gi>", "<1Gi>");
        assertThat(parsed).containsExactly("1Gi");
    }

    @Test
    void forgetsRatherThanGrows() {
        for (int i = 0; i <= TextCache.MOST_TEXTS; i++) {
            assertThat(cache.get("text-" + i)).isEqualTo("<text-" + i + ">");
        }

        assertThat(cache.get("text-0")).isEqualTo("<text-0>");
        assertThat(parsed).filteredOn("text-0"::equals).hasSize(2);
    }

    @Test
    void keepsNoLongText() {
        String text = "x".repeat(1000);

        assertThat(cache.get(text)).isEqualTo(cache.get(text));
        assertThat(parsed).hasSize(2);
    }
}
