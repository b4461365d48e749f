package io.mysqlpreflight.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.cli.console.Palette;
import io.mysqlpreflight.testing.Cli;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.webhook.Reviews;
import java.io.StringReader;
import java.nio.file.Path;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

class FormatsTest {

    private static final String MANIFEST = """
            apiVersion: mysql.oracle.com/v2
            kind: InnoDBCluster
            metadata: {name: orders, namespace: db}
            spec:
              secretName: orders-root
              tlsUseSelfSigned: true
              instances: 3
              router: {instances: 2}
              podSpec:
                nodeSelecter: {pool: db}
            """;
    private static final String WITH_BROKEN_DOCUMENT = MANIFEST + "---\n\ta: 1\n";
    private static final String HOSTILE = "\033[2J\u009b\u202e\uffff\0\n::error::x\r##[error]<a>&]]>%0A";

    @Test
    void textShowsThePlaceTheLineAndTheConsequence() {
        assertThat(Cli.pipe(MANIFEST, "check", "-").out())
                .startsWith("InnoDBCluster db/orders: denied\n\n  deny: spec.podSpec.nodeSelecter: ")
                .contains("""
                         Rename it to nodeSelector. [schema.misspelt-field]
                            at <stdin>:10:5
                            10 |     nodeSelecter: {pool: db}
                               |     ^
                            why it matters: The setting never takes effect.\
                        """)
                .containsPattern("Not checked:\n  - the state holds no .*Node, .*Secret.*; --state supplies them")
                .doesNotContain("\033");
    }

    @Test
    void textIsColouredOnATerminal() {
        assertThat(Cli.onTerminal(new Palette(true), MANIFEST, "check", "-").out())
                .contains("\033[1;31mdeny:\033[0m");
    }

    @Test
    void sarifHasTheRuleTheLineAndAPathFromTheWorkingFolder(@TempDir Path folder) {
        Path odd = Cli.write(folder.resolve("a b#1.yaml"), WITH_BROKEN_DOCUMENT);

        JsonNode sarif = Cli.run("check", odd, "./examples/manifests/cluster-misspelt.yaml", "-o", "sarif")
                .json();
        JsonNode run = sarif.at("/runs/0");

        assertThat(sarif.get("version").asText()).isEqualTo("2.1.0");
        assertThat(run.at("/results/0/level").asText()).isEqualTo("error");
        assertThat(run.at("/results/0/locations/0/physicalLocation/region"))
                .isEqualTo(Fixtures.yaml("{startLine: 10, startColumn: 5}"));
        assertThat(run.get("results").findValuesAsText("uri"))
                .contains("file://" + folder + "/a%20b%231.yaml", "examples/manifests/cluster-misspelt.yaml");
        assertThat(run.at("/tool/driver/rules").findValuesAsText("id")).containsAll(run.findValuesAsText("ruleId"));
        assertThat(run.at("/invocations/0/executionSuccessful").asBoolean(true)).isFalse();
        assertThat(run.at("/invocations/0/toolExecutionNotifications/0/locations/0/physicalLocation/region/startLine")
                        .asInt())
                .isEqualTo(12);
    }

    @Test
    void junitHasACaseForEachObjectAndEachError() throws XPathExpressionException {
        String xml = Cli.pipe(
                        Cli.stream(Fixtures.named("pxc/cluster"), WITH_BROKEN_DOCUMENT), "check", "-", "-o", "junit")
                .out();

        assertThat(xpath(xml, "concat(//@tests, //@failures, //@errors, count(//testcase))"))
                .isEqualTo("3113");
        assertThat(xpath(xml, "//testcase[failure]/@name")).isEqualTo("InnoDBCluster db/orders");
        assertThat(xpath(xml, "//failure")).startsWith("deny: <stdin>:12:5: spec.podSpec.nodeSelecter: ");
        assertThat(xpath(xml, "//error/@message")).contains("tab");
    }

    @Test
    void githubLogsWhatWasNotChecked() {
        assertThat(Cli.pipe(MANIFEST, "check", "-", "-o", "github").out().lines())
                .contains("Not checked: no --kube-version was given (versions.kubernetes)");
    }

    @Test
    void githubAnnotatesTheLine(@TempDir Path folder) {
        Path file = Cli.write(folder.resolve("a,b:c%.yaml"), WITH_BROKEN_DOCUMENT);
        String name = folder + "/a%2Cb%3Ac%25.yaml";

        assertThat(Cli.run("check", file, "-o", "github").out())
                .startsWith("::error file=" + name + ",line=12,col=1,title=Cannot be read::a tab is used")
                .contains("\n::error file=" + name
                        + ",line=10,col=5,title=InnoDBCluster db/orders::spec.podSpec.nodeSelecter: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--diff", "-o=json", "-o=sarif", "-o=junit", "-o=github"})
    void usersTextStaysText(String format) {
        Cli run = Cli.pipe(hostile(), "check", "-", format);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("[2J").doesNotContain("\033", "\u009b", "\u202e", "\0", "\r", "##[");
        assertThat(run.out().lines().map(String::strip)).noneMatch(line -> line.startsWith("::error::"));
    }

    @Test
    void usersTextSurvivesInFormatsForMachines() throws XPathExpressionException {
        assertThat(Cli.pipe(hostile(), "check", "-", "-o=json")
                        .result(HOSTILE)
                        .get("allowed")
                        .asBoolean(true))
                .isFalse();
        assertThat(xpath(Cli.pipe(hostile(), "check", "-", "-o=junit").out(), "//testcase/@name"))
                .endsWith("<a>&]]>%0A");
        assertThat(Cli.pipe(hostile(), "check", "-", "-o=github").out())
                .contains("%250A")
                .doesNotContain("%0A");
    }

    private static ObjectNode hostile() {
        ObjectNode cluster = Reviews.misspelt();
        cluster.withObject("/metadata").put("name", HOSTILE);
        cluster.withObject("/spec/podSpec").put(HOSTILE, HOSTILE).put("::error::y", 1);
        return cluster;
    }

    private static String xpath(String xml, String expression) throws XPathExpressionException {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(expression, new InputSource(new StringReader(xml)));
    }
}
