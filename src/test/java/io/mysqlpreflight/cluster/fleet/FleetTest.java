package io.mysqlpreflight.cluster.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.testing.Fixtures;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FleetTest {

    private final Fleet fleet = new Fleet();

    private static Manifest object(String yaml) {
        return new Manifest(Fixtures.yaml(yaml));
    }

    private static Manifest node(String name) {
        return object("{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {allocatable: {cpu: 4, pods: 10}}}"
                .formatted(name));
    }

    private static Manifest pod(String name, String node, String cpu) {
        return object("""
                {apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: db},
                 spec: {nodeName: "%s", schedulerName: stork, containers: [{resources: {requests: {cpu: %s}}}]}}
                """.formatted(name, node, cpu));
    }

    private static Manifest edited(Manifest object, String edits) {
        return new Manifest(Fixtures.edit(object.json().deepCopy(), Fixtures.yaml(edits)));
    }

    private List<Long> free(String resource) {
        return fleet.hosts().stream().map(host -> host.freeAt(0).get(resource)).toList();
    }

    @Test
    void countsAPodThatArrivesBeforeItsNodeOrOutlivesIt() {
        fleet.put(pod("web", "a", "1500m"));
        fleet.put(node("a"));
        assertThat(free("cpu")).containsExactly(2500L);
        assertThat(free("pods")).containsExactly(9L);

        fleet.remove(node("a"));
        assertThat(fleet.hosts()).isEmpty();
        fleet.put(node("a"));
        assertThat(free("cpu")).containsExactly(2500L);
    }

    @Test
    void movesAPodThatComesBackOnAnotherNode() {
        Stream.of(node("a"), node("b"), pod("web", "a", "1"), pod("web", "b", "2"))
                .forEach(fleet::put);

        assertThat(free("cpu")).containsExactly(4000L, 2000L);
        assertThat(fleet.podsIn("db")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{status.phase: Succeeded}",
                "{status.phase: Failed}",
                "{metadata.deletionTimestamp: now}",
                "{spec.nodeName: null}"
            })
    void freesTheRoomOfAPodThatNoLongerHoldsIt(String change) {
        Stream.of(node("a"), pod("web", "a", "1")).forEach(fleet::put);
        assertThat(fleet.showsSignOf("stork")).isTrue();

        fleet.put(edited(pod("web", "a", "1"), change));

        assertThat(free("cpu")).containsExactly(4000L);
        assertThat(fleet.hasPods()).isFalse();
        assertThat(fleet.showsSignOf("stork")).isFalse();
    }

    @Test
    void dropsWhatAFreshListLacks() {
        Stream.of(node("a"), node("b"), pod("kept", "a", "1"), pod("gone", "a", "2"))
                .forEach(fleet::put);

        fleet.retainAll(Kind.POD, Set.of("db/kept"));
        fleet.retainAll(Kind.NODE, Set.of("/a"));

        assertThat(free("cpu")).containsExactly(3000L);
        assertThat(fleet.podsIn("db")).extracting(BoundPod::name).containsExactly("kept");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {spec.initContainers: [{resources: {requests: {cpu: 500m}}}]}                                  | 1000
            {spec.initContainers: [{resources: {requests: {cpu: 2}}}]}                                     | 2000
            {spec.initContainers: [{restartPolicy: Always, resources: {requests: {cpu: 500m}}}]}           | 1500
            {spec.initContainers: [{restartPolicy: Always, resources: {limits: {cpu: 1}}}, {resources: {limits: {cpu: 2}}}]} | 3000
            {spec.initContainers: [{resources: {limits: {cpu: 3}}}, {restartPolicy: Always, resources: {limits: {cpu: 1}}}]} | 3000
            {spec.overhead.cpu: 250m}                                                                      | 1250
            {spec.resources.requests.cpu: 2, spec.overhead.cpu: 250m}                                      | 2250
            """)
    void addsUpAPodAsKubernetesDoes(String change, long millicores) {
        fleet.put(edited(pod("web", "a", "1"), change));

        assertThat(fleet.podsIn("db"))
                .singleElement()
                .extracting(pod -> pod.requests().cpu())
                .isEqualTo(millicores);
    }

    @Test
    void survivesAbsurdRequests() {
        Stream.of(
                        node("a"),
                        pod("one", "a", "'1e999999999'"),
                        pod("two", "a", "'1e999999999'"),
                        pod("three", "a", "-5"))
                .forEach(fleet::put);

        assertThat(free("cpu")).containsExactly(0L);
    }

    @Test
    void readsACordonAndAFailedConditionAsTaints() {
        fleet.put(edited(node("a"), """
                {spec.unschedulable: true, spec.taints: [{key: spot, effect: PreferNoSchedule}],
                 status.conditions: [{type: Ready, status: Unknown}]}
                """));

        assertThat(fleet.hosts().iterator().next().node().taints()).containsExactly(Taint.CORDONED, Taint.UNREACHABLE);
    }

    @ParameterizedTest
    @CsvSource({"-5, 500, 7", "0, 1000, 8", "1, 3000, 9", "1001, 4000, 10"})
    void countsOnlyThePodsThatAPriorityCannotEvict(int priority, long millicores, long slots) {
        Stream.of(
                        node("a"),
                        pod("web", "a", "2"),
                        edited(pod("agent", "a", "1"), "{spec.priority: 1000}"),
                        edited(pod("spare", "a", "500m"), "{spec.priority: -5}"))
                .forEach(fleet::put);

        Amounts free = fleet.hosts().iterator().next().freeAt(priority);

        assertThat(free.cpu()).isEqualTo(millicores);
        assertThat(free.pods()).isEqualTo(slots);
    }

    @Test
    void keepsItsLayoutUntilANodeChangesInAWayThatMatters() {
        Stream.of(node("a"), node("b")).forEach(fleet::put);
        Layout first = fleet.layout();
        assertThat(first.topology("zone").domains()).isZero();

        fleet.put(pod("web", "a", "1"));
        fleet.put(edited(node("a"), "{status.conditions: [{type: Ready, status: 'True', lastHeartbeatTime: now}]}"));
        assertThat(fleet.layout()).isSameAs(first);

        fleet.put(edited(node("a"), "{metadata.labels.zone: north}"));
        assertThat(fleet.layout().topology("zone").domains()).isOne();

        fleet.put(edited(node("b"), "{spec.unschedulable: true}"));
        assertThat(fleet.layout().tainted().stream()).containsExactly(1);

        fleet.remove(node("a"));
        assertThat(fleet.layout().numberOf("b")).isZero();
    }
}
