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
    void tellsApartTextsWithOneHash() {
        assertThat("Aa").hasSameHashCodeAs("BB");

        assertThat(List.of(cache.get("Aa"), cache.get("BB"), cache.get("Aa"))).containsExactly("<Aa>", "<BB>", "<Aa>");
    }

    @Test
    void keepsNoLongText() {
        String text = "x".repeat(1000);

        assertThat(cache.get(text)).isEqualTo(cache.get(text));
        assertThat(parsed).hasSize(2);
    }
}
