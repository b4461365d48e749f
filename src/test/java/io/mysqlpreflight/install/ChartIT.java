package io.mysqlpreflight.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.operators.Identity;
import io.mysqlpreflight.operators.Operator;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.Tools;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What real helm renders. */
@WithControlPlane(programs = "helm")
class ChartIT {

    private static Chart standard;

    @BeforeAll
    static void render() {
        standard = Chart.render();
    }

    @Test
    void passesStrictLint() {
        Command lint = Command.run(Tools.path("helm").toString(), "lint", "--strict", "helm");

        assertThat(lint.exitCode()).as(lint.out()).isZero();
    }

    @Test
    void rendersTheSameEveryTime() {
        assertThat(Chart.render().text()).isEqualTo(standard.text());
    }

    @Test
    void thePlainManifestsAreInStep(@TempDir Path fresh) {
        Command.run("bin/render-manifests", fresh.toString()).orFail();

        List<ObjectNode> plain = new ArrayList<>();
        for (String file : List.of("deploy/mysql-preflight.yaml", "certs/cert-manager.yaml")) {
            assertThat(Path.of(file)).as("run bin/render-manifests").hasSameTextualContentAs(fresh.resolve(file));
            Fixtures.documents(Path.of(file)).forEach(object -> plain.add((ObjectNode) object));
        }
        assertThat(plain).containsAll(Chart.render("--kube-version", "1.21.0").objects());
    }

    @Test
    void spreadsTwoReplicasAndLetsADrainTakeOne() {
        JsonNode deployment = standard.only("Deployment").get("spec");
        JsonNode budget = standard.only("PodDisruptionBudget").get("spec");

        assertThat(deployment.get("replicas").asInt()).isEqualTo(2);
        assertThat(deployment.findValuesAsText("topologyKey")).contains("kubernetes.io/hostname");
        assertThat(deployment.findValues("labelSelector")).containsOnly(deployment.get("selector"));
        assertThat(budget.get("selector")).isEqualTo(deployment.get("selector"));
        assertThat(budget.get("maxUnavailable").asInt()).isOne();
        assertThat(budget.get("unhealthyPodEvictionPolicy").asText()).isEqualTo("AlwaysAllow");
        assertThat(Chart.render("--set", "replicas=1").all("PodDisruptionBudget"))
                .isEmpty();
    }

    @Test
    void theServiceAndTheNetworkPolicyLeadToThePodsPorts() {
        JsonNode deployment = standard.only("Deployment");
        JsonNode network = standard.only("NetworkPolicy").get("spec");
        JsonNode ports = deployment.at("/spec/template/spec/containers/0/ports");

        assertThat(ports.findValuesAsText("containerPort")).containsExactly("10250", "9000");
        assertThat(network.get("ingress").findValues("port")).isEqualTo(ports.findValues("containerPort"));
        assertThat(network.get("podSelector")).isEqualTo(deployment.at("/spec/selector"));
        assertThat(standard.only("Service").findValues("targetPort")).isEqualTo(ports.findValues("name"));
        assertThat(standard.only("Service").at("/spec/selector"))
                .isEqualTo(deployment.at("/spec/selector/matchLabels"));
    }

    @Test
    void deploysTheVersionThatMavenBuilds() throws IOException {
        String version = standard.only("Deployment")
                .at("/metadata/labels/app.kubernetes.io~1version")
                .asText();

        assertThat(Files.readString(Path.of("pom.xml")))
                .containsIgnoringWhitespaces("<artifactId>mysql-preflight</artifactId><version>" + version + "<");
    }

    @Test
    void validatesEveryKindOfEveryOperatorAndNothingElse() {
        List<String> expected = new ArrayList<>();
        for (Operator operator : Catalogue.operators()) {
            Identity identity = operator.identity();
            identity.kinds().forEach(kind -> expected.add(kind.group() + " " + kind.plural() + " CREATE,UPDATE"));
            Kind cluster = identity.cluster();
            identity.scaleField()
                    .ifPresent(field -> expected.add(cluster.group() + " " + cluster.plural() + "/scale UPDATE"));
        }

        assertThat(matchedBy("ValidatingWebhookConfiguration")).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void mutatesEveryKindAndNoSubresource() {
        assertThat(matchedBy("MutatingWebhookConfiguration"))
                .containsExactlyInAnyOrderElementsOf(Catalogue.operators().stream()
                        .flatMap(operator -> operator.identity().kinds().stream())
                        .map(kind -> kind.group() + " " + kind.plural() + " CREATE,UPDATE")
                        .toList());
    }

    private static List<String> matchedBy(String configuration) {
        return standard.only(configuration).findValues("rules").stream()
                .flatMap(JsonNode::valueStream)
                .map(rule ->
                        joined(rule, "apiGroups") + " " + joined(rule, "resources") + " " + joined(rule, "operations"))
                .toList();
    }

    private static String joined(JsonNode parent, String list) {
        return parent.path(list).valueStream().map(JsonNode::asText).collect(Collectors.joining(","));
    }

    @Test
    void everyWebhookFailsOpenWithinFiveSecondsAndSparesTheSystem() {
        assertThat(standard.webhooks()).hasSize(3).allSatisfy(webhook -> {
            assertThat(webhook.path("failurePolicy").asText()).isEqualTo("Ignore");
            assertThat(webhook.path("timeoutSeconds").asInt()).isEqualTo(5);
            assertThat(joined(webhook.at("/namespaceSelector/matchExpressions/0"), "values"))
                    .isEqualTo("kube-system,mysql-preflight");
        });
        assertThat(standard.text()).contains("--deadline=3000ms");
    }

    @Test
    void grantsNoWildcardNoWriteButEventsAndSecretsByNameAlone() {
        JsonNode rules = standard.only("ClusterRole").path("rules");

        assertThat(rules.toString()).doesNotContain("*");
        assertThat(rules).allSatisfy(rule -> {
            List<String> verbs = List.of(joined(rule, "verbs").split(","));
            switch (joined(rule, "resources")) {
                case "events" -> assertThat(verbs).containsExactly("create");
                case "configmaps,secrets" -> assertThat(verbs).containsExactly("get");
                default -> {
                    assertThat(joined(rule, "resources")).doesNotContain("secrets");
                    assertThat(verbs).isSubsetOf("get", "list", "watch");
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replica=3                         | replica
            policy.mode=strict                | mode
            policy.rules.no\\.such=warn        | no rule has the id no.such
            webhook.timeoutSeconds=31         | timeoutSeconds
            webhook.port=443                  | port
            tls.existingSecret=mine           | needs tls.caBundle
            webhook.clientAuth.names={caller} | needs webhook.clientAuth.caConfigMap
            """)
    void refusesBadValuesByName(String value, String complaint) {
        Command helm = Chart.template("--set", value);

        assertThat(helm.exitCode()).isOne();
        assertThat(helm.err()).contains(complaint);
    }
}
