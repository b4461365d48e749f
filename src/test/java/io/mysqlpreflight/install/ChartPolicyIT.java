package io.mysqlpreflight.install;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.engine.InvalidPolicyException;
import io.mysqlpreflight.engine.Mode;
import io.mysqlpreflight.engine.Policy;
import io.mysqlpreflight.engine.PolicyReader;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.Documents;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The policy file that the chart makes of its values. */
@WithControlPlane(programs = "helm")
class ChartPolicyIT {

    @Test
    void theStandardValuesAreTheBuiltInPolicy() throws InvalidPolicyException {
        assertThat(policyOf(Chart.render())).isEqualTo(Policy.STANDARD);
    }

    @Test
    void carriesAPolicyAsPeopleWriteIt(@TempDir Path folder) throws IOException, InvalidPolicyException {
        String rule = Catalogue.rules().get(0).id();
        Path values = Files.writeString(folder.resolve("values.yaml"), """
                policy:
                  mode: warn
                  namespaces: {"123": audit}
                  rules: {%s: off}
                  defaults: {probes: {minTimeoutSeconds: 3600}}
                """.formatted(rule));
        Chart chart = Chart.render("--values", values.toString());

        Policy policy = policyOf(chart);

        assertThat(policy.rules()).containsEntry(rule, Policy.Action.OFF);
        assertThat(policy.modeIn("123")).isEqualTo(Mode.AUDIT);
        assertThat(policy.modeIn("shop")).isEqualTo(Mode.WARN);
        assertThat(policy.defaults().minProbeTimeout()).isEqualTo(3600);
        assertThat(chart.only("Deployment"))
                .as("no restart")
                .isEqualTo(Chart.render().only("Deployment"));
    }

    private static Policy policyOf(Chart chart) throws InvalidPolicyException {
        return PolicyReader.read(
                Documents.one(chart.only("ConfigMap").at("/data/policy.yaml").asText()));
    }

    @Test
    void knowsTheRulesOfItsOwnReleaseAndLeavesAnotherReleaseToJudgeItsOwn() throws IOException {
        assertThat(Files.readAllLines(Path.of("helm/files/rule-ids.txt")))
                .as("run bin/render-manifests")
                .containsExactlyInAnyOrderElementsOf(
                        Catalogue.rules().stream().map(RuleInfo::id).toList());
        assertThat(Chart.render("--set", "image.tag=99.0.0,policy.rules.from\\.the-future=warn")
                        .text())
                .contains("from.the-future: warn");
        assertThat(Chart.render(
                                "--set",
                                "image.digest=sha256:" + "0".repeat(64) + ",policy.rules.from\\.the-future=warn")
                        .text())
                .contains("from.the-future: warn");
    }
}
