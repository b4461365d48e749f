package io.mysqlpreflight.rules.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The outlines stand in for the CRDs, so they must contradict none of them. */
class OutlineTest {

    private static final Path UPSTREAM = Path.of("../shared/upstream");

    @TestFactory
    Stream<DynamicTest> agreesWithEveryReleasesCrds() throws IOException {
        assumeTrue(Files.isDirectory(UPSTREAM), "the operators' CRDs are not at " + UPSTREAM);
        try (Stream<Path> files = Files.walk(UPSTREAM)) {
            return files.filter(file -> file.endsWith("crds.yaml")).sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(
                            UPSTREAM.relativize(file).toString(),
                            () -> assertThat(contradictionsIn(file)).isEmpty()));
        }
    }

    private static List<String> contradictionsIn(Path file) {
        String operator = UPSTREAM.relativize(file).getName(0).toString();
        List<String> contradictions = new ArrayList<>();
        for (JsonNode document : Fixtures.documents(file)) {
            String kind = document.at("/spec/names/kind").asText();
            compare(
                    kind,
                    OpenApiSchema.ofCustomResource(
                            Definition.in(new Manifest(document), "v1").effectiveSpec()),
                    Outline.specOf(operator, kind),
                    contradictions);
        }
        return contradictions;
    }

    private static void compare(String path, OpenApiSchema real, Shape ours, List<String> contradictions) {
        if (real.node().isMissingNode()) {
            return;
        }
        if (real.describesContents() && real.type() == JsonType.SCALAR) {
            contradictions.add(path + " has contents, but is read as a scalar");
        }
        boolean open = real.type() == JsonType.ANY || ours.type() == JsonType.ANY;
        if (!open
                && real.type() != ours.type()
                && !(ours.type() == JsonType.NUMBER && real.type() == JsonType.INTEGER)) {
            contradictions.add(path + " is " + real.type() + ", not " + ours.type());
        }
        compare(path + "[]", real.item(), ours.item(), contradictions);
        ours.field("*").ifPresent(value -> compare(path + ".*", real.field("*"), value, contradictions));
        for (String name : real.fieldNames()) {
            compare(path + "." + name, real.field(name), ours.field(name).orElse(Shape.Plain.ANY), contradictions);
            if (ours.field(name).isEmpty()) {
                Spelling.nearest(name, ours.fields().keySet())
                        .ifPresent(near -> contradictions.add(path + "." + name + " would pass for a slip of " + near));
            }
        }
    }
}
