package io.mysqlpreflight.manifest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MembersTest {
    private final Map<String, Integer> members = new Members<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 5, Members.MOST_SCANNED, 4 * Members.MOST_SCANNED})
    void behavesAsALinkedHashMapDoes(int keys) {
        Random random = new Random(keys);
        Map<String, Integer> expected = new LinkedHashMap<>();
        for (int step = 0; step < 1000; step++) {
            String key = "key-" + random.nextInt(keys);
            assertThat(members.get(key)).isEqualTo(expected.get(key));
            assertThat(members.containsKey(key)).isEqualTo(expected.containsKey(key));
            if (random.nextInt(4) == 0) {
                assertThat(members.remove(key)).isEqualTo(expected.remove(key));
            } else {
                assertThat(members.put(key, step)).isEqualTo(expected.put(key, step));
            }
            assertThat(List.copyOf(members.entrySet())).isEqualTo(List.copyOf(expected.entrySet()));
            assertThat(visited(members)).isEqualTo(visited(expected));
            assertThat(members.size()).isEqualTo(expected.size());
        }
    }

    @Test
    void tellsApartKeysWithOneHash() {
        members.put("Aa", 1);
        assertThat(members.get("BB")).isNull();
        members.put("BB", 2);
        assertThat(members).isEqualTo(Map.of("Aa", 1, "BB", 2));
    }

    @Test
    void aFullObjectsValuesCanBeReplacedOnTheWayThrough() {
        for (int i = 0; i < Members.MOST_SCANNED; i++) {
            members.put("key-" + i, i);
        }
        members.forEach((key, value) -> members.put(key, -1));
        assertThat(members.values()).hasSize(Members.MOST_SCANNED).containsOnly(-1);
    }

    @Test
    void anIteratorRemovesAMemberOnlyOnce() {
        members.put("a", 1);
        members.put("b", 2);
        Iterator<String> keys = members.keySet().iterator();
        keys.next();
        keys.next();
        keys.remove();

        assertThatIllegalStateException().isThrownBy(keys::remove);
        assertThat(members).isEqualTo(Map.of("a", 1));
    }

    private static List<String> visited(Map<String, Integer> map) {
        List<String> visited = new ArrayList<>();
        map.forEach((key, value) -> visited.add(key + "=" + value));
        return visited;
    }
}
