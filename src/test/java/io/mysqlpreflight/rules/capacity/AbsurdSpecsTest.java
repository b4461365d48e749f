package io.mysqlpreflight.rules.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists of a length that nobody writes, on which the work of placement would grow with the square or worse. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Only ends a hang.
class AbsurdSpecsTest {

    private static final ClusterState CLUSTER =
            States.of(States.objects(Fixtures.yaml("[{nodes: 500}]")).toArray(Manifest[]::new));

    /** Each {@code #} in the item becomes its number. */
    private static String repeated(int times, String item) {
        return IntStream.range(0, times)
                .mapToObj(number -> item.replace("#", Integer.toString(number)))
                .collect(Collectors.joining(", "));
    }

    private static Verdict review(String edits) {
        Manifest cluster = Fixtures.manifest("innodb/cluster", edits);
        Verdict verdict = Engine.standard().validate(Request.create(cluster, "alice"), CLUSTER);
        assertThat(verdict.unchecked()).noneMatch(Unchecked::crashed);
        return verdict;
    }

    @Test
    void stillFindsAShortageAmongThousandsOfResources() {
        String limits = repeated(9000, "example.com/device#: 1");

        Verdict verdict =
                review("{spec.podSpec.containers: [{name: mysql, resources: {limits: {%s}}}]}".formatted(limits));

        assertThat(verdict.findings()).extracting(Finding::rule).contains("capacity.pod-fits-node");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            containers | {name: c#, image: c, resources: {limits: {example.com/device#: 1}}}
            topologySpreadConstraints | {maxSkew: 1, topologyKey: k#, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}
            affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution | {topologyKey: k#, labelSelector: {}}
            affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution | {topologyKey: k#, labelSelector: {}}
            affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms | {matchExpressions: [{key: k#, operator: DoesNotExist}]}
            """)
    void stillFindsAShortageBesideALongList(String list, String item) {
        Verdict verdict = review("{spec.podSpec.%s: [%s], spec.router.podSpec.nodeSelector.disk: ssd}"
                .formatted(list, repeated(1500, item)));

        assertThat(verdict.findings()).extracting(Finding::rule).contains("capacity.no-eligible-node");
    }

    @Test
    void saysThatALongListWasNotFollowed() {
        String terms = repeated(9, "{topologyKey: k#, labelSelector: {}}");

        Verdict verdict =
                review("{spec.podSpec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution: [%s]}"
                        .formatted(terms));

        assertThat(verdict.unchecked()).extracting(Unchecked::rule).contains("capacity.pods-fit-together");
    }

    @Test
    void leavesHundredsOfComponentsUnchecked() {
        String shy =
                "{podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: k, labelSelector: {}}]}}";
        String replicas =
                repeated(700, "{name: r#, instances: 1, baseServerId: 1#000, podSpec: {affinity: " + shy + "}}");

        Verdict verdict = review("{spec.readReplicas: [%s]}".formatted(replicas));

        assertThat(verdict.unchecked()).extracting(Unchecked::rule).contains("capacity.pods-fit-together");
    }
}
