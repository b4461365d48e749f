package io.mysqlpreflight.manifest.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.mysqlpreflight.manifest.FieldPath;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.testing.Cli;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ManifestReaderTest {

    private static final String CLEAN = """
            apiVersion: v1
            kind: ConfigMap
            data:
              text: |
                caf\u00e9
                \ud83d\udc2c
              items: [a, {b: 1}]
            """;
    private static final String JSON = """
            {"apiVersion": "v1", "kind": "ConfigMap",
            \t"data": {"text": "caf\\u00e9\\n\\ud83d\\udc2c\\n", "items": ["a", {"b": 1.0}]}}
            """;

    static ManifestReader read(byte[] bytes) {
        ManifestReader reader = new ManifestReader();
        reader.read("in", new ByteArrayInputStream(bytes));
        return reader;
    }

    static ManifestReader read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static Stream<Arguments> savedForms() {
        String windows = "\uFEFF" + CLEAN.replace("\n", "\r\n");
        return Stream.of(
                argumentSet("clean", CLEAN.getBytes(UTF_8)),
                argumentSet("a byte order mark and CRLF", windows.getBytes(UTF_8)),
                argumentSet("UTF-16 from PowerShell", windows.getBytes(StandardCharsets.UTF_16LE)),
                argumentSet("big-endian UTF-16", windows.getBytes(StandardCharsets.UTF_16BE)),
                argumentSet("no final line break", CLEAN.strip().getBytes(UTF_8)),
                argumentSet(
                        "empty and comment-only documents",
                        ("---\n---\n# a\n--- # b\n" + CLEAN + "...\n---\nnull\n").getBytes(UTF_8)),
                argumentSet("files joined with their marks", ("# a\n\uFEFF---\n" + CLEAN).getBytes(UTF_8)),
                argumentSet(
                        "tabs between words",
                        CLEAN.replace(": ", ":\t").replace("]\n", "]\t# c\n").getBytes(UTF_8)),
                argumentSet("JSON indented with tabs", JSON.getBytes(UTF_8)),
                argumentSet("JSON in UTF-16", ("\uFEFF" + JSON).getBytes(StandardCharsets.UTF_16LE)),
                argumentSet("a List", ("kind: List\nitems:\n-\n" + CLEAN.indent(2)).getBytes(UTF_8)),
                argumentSet(
                        "a typed list",
                        ("apiVersion: v1\nkind: ConfigMapList\nitems:\n-\n"
                                        + CLEAN.substring(CLEAN.indexOf("data:"))
                                                .indent(2))
                                .getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everyFormGivesTheSameTree(byte[] file) {
        ManifestReader reader = read(file);

        assertThat(reader.errors()).isEmpty();
        assertThat(reader.documents())
                .extracting(Document::json)
                .containsExactly(Json.constant(JSON.replace("1.0", "1")));
    }

    @Test
    void slashesInValuesAreNoComments() {
        assertThat(read("{\"url\": \"s3://a/*\", \"path\": /var/lib}").documents())
                .extracting(Document::json)
                .containsExactly(Json.object().put("url", "s3://a/*").put("path", "/var/lib"));
    }

    @Test
    void readsJsonValuesThatFollowOneAnother() {
        assertThat(read(JSON + JSON + "---\n" + JSON).documents())
                .extracting(document -> document.location().line())
                .containsExactly(1, 3, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [yes, No, y, n, on, OFF, yEs, 'yes']        | [true, false, true, false, true, false, "yEs", "yes"]
            [010, 0o10, 08, 0x1F, -0b11, 1_000, +1]     | [8, 8, 8, 31, -3, 1000, 1]
            [8.0, 1e3, 1.50, .5, 4294967296]            | [8, 1000, 1.5, 0.5, 4294967296]
            [1:30, 2001-01-01, 1e999, 8.0.1, 1Gi, ._5]  | ["1:30", "2001-01-01", "1e999", "8.0.1", "1Gi", "._5"]
            [~, null, !!str 1, !!int '3', !!binary aGk=] | [null, null, "1", 3, "hi"]
            {1: a, yes: b, 010: c}                      | {"1": "a", "true": "b", "8": "c"}
            [&a {p: 1}, *a, {<<: *a, p: 2}]             | [{"p": 1}, {"p": 1}, {"p": 2}]
            {q: 5, <<: [{p: 1, q: 1}, {p: 2, r: 2}]}    | {"p": 1, "q": 1, "r": 2}
            """)
    void typesValuesAsKubectlDoes(String yaml, String json) {
        assertThat(read("value: " + yaml).documents().get(0).json().get("value"))
                .isEqualTo(Json.constant(json));
    }

    @Test
    void locatesAFieldOrTheNearestOneAboveIt() {
        Document document = read("""
                # a comment
                ---
                base: &base
                  cpu: 1
                spec:
                  users:
                    - name: a
                    - name: b
                      <<: *base
                """).documents().get(0);
        FieldPath second = FieldPath.ROOT.child("spec").child("users").item(1, "b");

        assertThat(document.locate(second.child("name")))
                .isEqualTo(new Excerpt(new Location("in", 8, 7), "    - name: b"));
        assertThat(document.locate(second.child("cpu")).location()).hasToString("in:4:3");
        assertThat(document.locate(second.parent().item(7, "").child("name")).location())
                .hasToString("in:6:3");
    }

    @Test
    void quotesNoLineBesideASecret() {
        ManifestReader reader = read("""
                {"kind": "List", "items": [{"kind": "Secret", "stringData": {"root": "canary"}}, {"kind": "Other"}]}
                """);

        assertThat(reader.documents())
                .extracting(document -> document.locate(FieldPath.ROOT).line())
                .containsExactly("", "");
    }

    @Test
    void walksAFolderInOrderAndReadsEachFileOnce(@TempDir Path folder) throws IOException {
        for (String name : List.of("b.yml", "a/z.YAML", "c.json", "notes.txt", ".git/x.yaml", ".hidden.yaml")) {
            Cli.write(folder.resolve(name), "kind: A");
        }
        Files.createSymbolicLink(folder.resolve("a/up"), folder);
        ManifestReader reader = new ManifestReader();

        reader.read(folder);
        reader.read(folder.resolve("a/../b.yml"));

        assertThat(reader.errors()).isEmpty();
        assertThat(reader.documents())
                .extracting(document ->
                        folder.relativize(Path.of(document.location().file())).toString())
                .containsExactly("a/z.YAML", "b.yml", "c.json");
    }
}
