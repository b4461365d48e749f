package io.mysqlpreflight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.testing.Cli;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.webhook.Reviews;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {

    private static final String MISSPELT = "deny " + Reviews.MISSPELT_RULE;
    private static final String CONFIG_MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: other}}";

    @TempDir
    Path folder;

    @Test
    void printsTheDocumentedJson() {
        Cli run = Cli.pipe(Reviews.misspelt(), "check", "-", "--output", "json");
        JsonNode result = run.result("orders");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().fieldNames()).toIterable().containsExactly("results");
        assertThat(result.fieldNames())
                .toIterable()
                .containsExactly("kind", "namespace", "name", "operation", "allowed", "findings", "unchecked", "patch");
        assertThat(result.at("/findings/0").fieldNames())
                .toIterable()
                .containsExactly("rule", "severity", "field", "message", "fix");
        assertThat(result.at("/findings/0/field").asText()).isEqualTo("spec.podSpec.nodeSelecter");
        assertThat(result.at("/unchecked/0").fieldNames()).toIterable().containsExactly("rule", "reason");
        assertThat(result.at("/patch/0/op").asText()).isEqualTo("add");
    }

    @Test
    void saysHowMuchItChecked() {
        Cli some = Cli.pipe(Cli.stream(Reviews.sound(), CONFIG_MAP, "replicas: 3"), "check", "-");
        Cli none = Cli.pipe(CONFIG_MAP, "check", "-");

        assertThat(some.exitCode()).isZero();
        assertThat(some.out())
                .endsWith(
                        "Checked 1 MySQL object: 0 denied, 0 with warnings, 1 clean. Passed over 2 other documents.\n");
        assertThat(none)
                .isEqualTo(new Cli(0, "Checked 0 MySQL objects: none was found. Passed over 1 other document.\n", ""));
        assertThat(Cli.pipe(CONFIG_MAP, "check", "-", "--fail-on-empty").exitCode())
                .isEqualTo(2);
    }

    @Test
    void anAuditOfTheWrongNamespaceCanFail() {
        assertThat(Cli.run("audit", "--state", "examples/state", "--fail-on-empty", "-n", "bd")
                        .exitCode())
                .isEqualTo(2);
        assertThat(Cli.run("audit", "--state", "examples/state", "--fail-on-empty", "-n", "db")
                        .exitCode())
                .isZero();
    }

    @Test
    void checksTheOtherFilesWhenOneIsBroken() {
        Path broken = Cli.write(folder.resolve("a.yaml"), "spec:\n\tsize: 3\n");
        Cli.write(folder.resolve("b.yaml"), Reviews.misspelt());

        Cli run = Cli.run("check", folder, folder.resolve("gone.yaml"), "-o", "json");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.findings("orders")).contains(MISSPELT);
        assertThat(run.err().lines())
                .containsExactly(
                        "error: " + broken + ":2:1: a tab is used for indentation; YAML needs spaces",
                        "error: " + folder.resolve("gone.yaml") + ": no such file or folder",
                        "Checked 1 MySQL object: 1 denied, 0 with warnings, 0 clean. 2 inputs could not be read.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {apiVersion: null}                          | needs apiVersion: mysql.oracle.com/v2
            {apiVersion: mysql.oracle.com}              | needs apiVersion: mysql.oracle.com/v2
            {kind: InnodbCluster}                       | did you mean InnoDBCluster?
            {kind: null}                                | the object has no kind
            {metadata: null}                            | has no metadata.name
            {spec: null, Spec: {instances: 3}}          | did you mean spec?
            {spec: null, specs: {instances: 3}}         | did you mean spec?
            {spec: null, metadata.spec: {instances: 3}} | spec is inside metadata
            {metadata.name: 7}                          | metadata.name must be text
            {spec.secretName: "{{ .Release.Name }}-db"} | unrendered template
            """)
    void doesNotPassOverWhatWasMeantAsMysql(String edits, String cause) {
        Cli run = Cli.pipe(Fixtures.manifest("innodb/cluster", edits).json(), "check", "-");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).startsWith("error: <stdin>:1:").contains(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{kind: NdbCluster}",
                "{apiVersion: example.com/v1}",
                "{spec.podAnnotations.vault: '{{ .Data.password }}'}"
            })
    void leavesLookalikesAlone(String edits) {
        assertThat(Cli.pipe(Fixtures.manifest("innodb/cluster", edits).json(), "check", "-")
                        .err())
                .isEmpty();
    }

    @Test
    void anObjectInTheStateIsAnUpdateAndItsOldFaultOnlyWarns() {
        ObjectNode stored = Fixtures.edit(Reviews.misspelt(), Fixtures.yaml("{metadata.namespace: null}"));
        Path state = Cli.write(folder.resolve("state.yaml"), stored);

        Cli run = Cli.pipe(
                Fixtures.edit(stored, Fixtures.yaml("{spec.instances: 5}")),
                "check",
                "-",
                "-n",
                "shop",
                "--state",
                state,
                "-o",
                "json");

        assertThat(run.exitCode()).isZero();
        assertThat(run.result("orders").get("namespace").asText()).isEqualTo("shop");
        assertThat(run.result("orders").get("operation").asText()).isEqualTo("UPDATE");
        assertThat(run.findings("orders")).contains("warn " + Reviews.MISSPELT_RULE);
    }

    @Test
    void findsASecretInTheInputWhicheverWayItIsWritten() {
        String head = "apiVersion: v1\nkind: Secret\nmetadata: {name: orders-root, namespace: db}\n";
        Cli plain = Cli.pipe(Cli.stream(Reviews.sound(), head + "stringData: {password: canary}"), "check", "-");
        Cli encoded = Cli.pipe(Cli.stream(Reviews.sound(), head + "data: {password: Y2FuYXJ5}"), "check", "-");

        assertThat(plain.out()).contains("rootPassword").doesNotContain("canary");
        assertThat(encoded).isEqualTo(plain);
    }

    @Test
    void thePolicyDecidesAndFailOnWarnStillFails() {
        Path policy = Cli.write(folder.resolve("policy.yaml"), "rules: {%s: warn}".formatted(Reviews.MISSPELT_RULE));

        assertThat(Cli.pipe(Reviews.misspelt(), "check", "-", "--policy", policy)
                        .exitCode())
                .isZero();
        assertThat(Cli.pipe(Reviews.misspelt(), "check", "-", "--policy", policy, "--fail-on", "warn")
                        .exitCode())
                .isEqualTo(1);
        assertThat(Cli.pipe(Reviews.sound(), "check", "-", "--fail-on", "warn").exitCode())
                .isZero();
    }

    @Test
    void aBadPolicyIsRefusedByName() {
        Path policy = Cli.write(folder.resolve("policy.yaml"), "rules: {schema.misspelt-feild: off}");

        Cli run = Cli.pipe(Reviews.sound(), "check", "-", "--policy", policy);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(policy.toString(), "did you mean schema.misspelt-field?");
    }

    @Test
    void stampsABackupWithTheGivenKey() {
        Path key = Cli.write(folder.resolve("key"), "a-key-that-is-long-enough-for-a-test");
        Object[] line = {
            "check", "examples/manifests/backup.yaml", "--state", "examples/state", "--diff", "--fingerprint-key", key
        };

        assertThat(Cli.run(line).out())
                .isNotEqualTo(Cli.run(Arrays.copyOf(line, line.length - 2)).out())
                .contains("+    mysql-preflight.io/");
    }

    @Test
    void diffShowsWhatTheDefaultsAdd() {
        Cli run = Cli.pipe(Fixtures.named("pxc/cluster"), "check", "-", "--diff");

        assertThat(run.out()).contains("  +    affinity:\n  +      antiAffinityTopologyKey: kubernetes.io/hostname\n");
        assertThat(run.out().lines().filter(line -> line.startsWith("  - ") && line.contains(": ")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check                                  | Missing required parameter
            chek -                                 | chek
            check - --output yaml                  | --output
            check - --kube-version new             | "new" is not a version
            check - --operator-version 1.18.0      | does not start with one of pxc=, innodb=, ps=
            check - --operator-version pxc=new     | does not end in a release
            check - --state gone.yaml              | --state gone.yaml: no such file or folder
            check - --policy gone.yaml             | policy gone.yaml: no such file or folder
            check - --fingerprint-key gone         | fingerprint key gone does not exist
            check - --state examples/state --live  | give one
            check - --context prod                 | need --live
            check - --diff -o json                 | --diff goes with text output
            completion fish                        | not for fish
            audit -A -n db                         | not both
            audit --max-backup-age soon            | "soon" is not an age
            """)
    void misuseExitsWithTwoAndNamesTheCause(String line, String cause) {
        Cli run = Cli.run((Object[]) line.split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("error: ").contains(cause).doesNotContain("\tat ");
    }
}
