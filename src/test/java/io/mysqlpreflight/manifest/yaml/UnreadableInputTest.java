package io.mysqlpreflight.manifest.yaml;

import static io.mysqlpreflight.manifest.yaml.ManifestReaderTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.mysqlpreflight.testing.Fixtures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class UnreadableInputTest {

    static Stream<Arguments> faults() {
        return Stream.of(
                argumentSet("a tab", "a:\n\tb: canary\n", "2:1: a tab is used for indentation"),
                argumentSet("a tab after a value", "a:\n  b: 1\n\tc: canary\n", "3:1: a tab is used for indentation"),
                argumentSet(
                        "a duplicate key", "a: canary\nb: 1\na: canary\n", "3:1: duplicate key \"a\", first on line 1"),
                argumentSet("a duplicate JSON key", "{\"a\": 1,\n \"a\": \"canary\"}", "2:2: duplicate key \"a\""),
                argumentSet("a template as a value", "a: {{ .Values.canary }}\n", "1:4: unrendered template"),
                argumentSet(
                        "a template as a line",
                        "a: 1\n{{- if .Values.b }}\nb: 1\n{{- end }}\n",
                        "2:1: unrendered template"),
                argumentSet("a template as the first line", "{{- if .Values.b }}\nb: 1\n", "1:1: unrendered template"),
                argumentSet("a template before text", "a: {{ include \"x\" . }}-db\n", "1:4: unrendered template"),
                argumentSet("an open quote", "a: \"canary\nb: 1\n", "1:4: the quote that opens here is never closed"),
                argumentSet("an open bracket", "a: [canary\nb: 1\n", "1:4: the brackets here are not closed"),
                argumentSet("a missing space", "a: 1\nb:canary\nc: 1\n", "2:1: expected \"key: value\""),
                argumentSet("a line too far in", "a: canary\n  b: 1\n", "2:4: unexpected colon"),
                argumentSet("a line too far out", "a:\n    b: 1\n  c: canary\n", "3:3: this does not line up"),
                argumentSet(
                        "a reserved character",
                        "a: @canary\n",
                        "1:4: a value starts with a character that YAML reserves"),
                argumentSet("an escape", "a: \"\\canary\"\n", "1:4: a double-quoted value has an unknown \\ escape"),
                argumentSet("an escape beyond Unicode", "a: \"\\UFFFFFFFFcanary\"\n", "1:7: "),
                argumentSet("an alias without an anchor", "a: *canary\n", "1:4: the alias has no complete anchor"),
                argumentSet(
                        "an alias inside its anchor",
                        "a: &canary [*canary]\n",
                        "1:13: the alias has no complete anchor"),
                argumentSet("a tag handle", "a: !canary!x 1\n", "1:4: not valid YAML"),
                argumentSet(
                        "a tag that does not fit", "a: !!int canary\n", "1:4: the value does not fit its tag !!int"),
                argumentSet("a merge of text", "a: {<<: canary}\n", "1:5: << needs a mapping"),
                argumentSet("a no-break space", "a:\u00A0canary\nb: 1\n", "1:3: this is a no-break space"),
                argumentSet("a code fence", "```yaml\na: canary\n```\n", "1:1: a Markdown code fence"),
                argumentSet("infinity", "a: .inf\n", "1:4: JSON has no infinity"),
                argumentSet("a null key", "~: canary\n", "1:1: a key must be text"),
                argumentSet("a control character", "a: 1\nb: \033canary\n", "2:4: control characters are not allowed"),
                argumentSet("UTF-16 without its mark", "a\0:\0", "1:2: this is not text"),
                argumentSet("text after a separator", "--- canary\n", "1:4: only a comment may follow ---"),
                argumentSet("a document after ...", "a: 1\n...\nb: canary\n", "3:1: "),
                argumentSet("a comment above JSON", "// canary\n{\"a\": 1}", "1:1: JSON has no comments"),
                argumentSet("a comment above a JSON key", "{\n  // canary\n  \"a\": 1}", "2:3: JSON has no comments"),
                argumentSet(
                        "a comment before a JSON key",
                        "{\"a\": 1, /* canary */ \"b\": 2}",
                        "1:10: JSON has no comments"),
                argumentSet("a comment after a JSON value", "{\"a\": 1 // canary\n}", "1:9: JSON has no comments"),
                argumentSet("a comment below JSON", "{\"a\": 1}\n// canary\n", "2:1: JSON has no comments"),
                argumentSet(
                        "a template of several documents",
                        "a: {{ .a }}\n---\nb: {{ .b }}\n",
                        "1:4: unrendered template"),
                argumentSet("broken JSON", "{\"a\": \"canary\"\n \"b\": 1}", "2:3: not valid JSON"),
                argumentSet(
                        "a bare list", "- {apiVersion: v1, metadata: {}}\n", "1:1: kubectl does not read a bare list"),
                argumentSet(
                        "deep YAML",
                        "a: " + "[".repeat(100_000),
                        "1:204: values are nested deeper than the limit of 200"),
                argumentSet(
                        "deep JSON",
                        "{\"a\":".repeat(100_000),
                        "1:1006: values are nested deeper than the limit of 200"),
                argumentSet("an alias bomb", aliasBomb(), "5:36: aliases expand to more than the limit of 100000"));
    }

    private static String aliasBomb() {
        StringBuilder text = new StringBuilder("0: &0 [x,x,x,x,x,x,x,x,x,x]\n");
        for (int level = 1; level < 10; level++) {
            text.append("%d: &%d [%s]\n"
                    .formatted(level, level, String.join(", ", Collections.nCopies(10, "*" + (level - 1)))));
        }
        return text.toString();
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesThePlaceAndTheCauseButNoValue(String text, String expected) {
        assertThat(read(text).errors())
                .singleElement()
                .asString()
                .startsWith("in:" + expected)
                .doesNotContain("canary");
    }

    @Test
    void goesOnWithTheNextDocument() {
        ManifestReader reader = read("a: 1\n---\n\tb: 2\n---\nc: 3\n");

        assertThat(reader.errors()).extracting(error -> error.location().line()).containsExactly(3);
        assertThat(reader.documents())
                .extracting(document -> document.location().line())
                .containsExactly(1, 5);
    }

    @Test
    void refusesAnEndlessDocument() {
        ManifestReader reader = new ManifestReader();

        reader.read("in", new InputStream() {
            @Override
            public int read() {
                return 'a';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'a');
                return length;
            }
        });

        assertThat(reader.errors())
                .singleElement()
                .hasToString("in:1:1: the document is larger than the limit of 64 MiB");
    }

    @Test
    void damagedTextIsReadOrRefusedButNeverThrows() throws IOException {
        String sample = Files.readString(Path.of("src/test/resources/fixtures/pxc/cluster.yaml"));
        List<String> noise = List.of(
                "\t",
                "\n",
                "\r",
                "{",
                "}",
                "[",
                "]",
                "\"",
                "'",
                ": ",
                "- ",
                "? ",
                "&a ",
                "*a",
                "!",
                "!!",
                "%",
                "|",
                ">9",
                "\\",
                "\"\\x",
                "#",
                "\n---",
                "\n...\n",
                "<<: ",
                "\u0085",
                "\u2028",
                "\uFEFF",
                "\ud83d\udc2c");
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(
                    round % 3 == 0 ? Fixtures.named("pxc/cluster").toPrettyString() : sample);
            for (int edit = random.nextInt(4); edit >= 0; edit--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), noise.get(random.nextInt(noise.size())));
            }
            ManifestReader reader = read(text.toString());

            assertThat(reader.documents().size() + reader.errors().size())
                    .as("%s", text)
                    .isPositive();
            refused += reader.errors().isEmpty() ? 0 : 1;
        }
        assertThat(refused).isBetween(300, 2900);
    }
}
