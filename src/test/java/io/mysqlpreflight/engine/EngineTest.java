package io.mysqlpreflight.engine;

import static io.mysqlpreflight.testing.Fixtures.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.model.Waiver;
import io.mysqlpreflight.testing.FailingState;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The decisions that hold for every rule. */
class EngineTest {

    private static final String SLIP = "schema.misspelt-field";
    private static final String THRESHOLD = "spec.pxc.livenessProbes.successThreshold";
    private static final Manifest SOUND = manifest("innodb/cluster", "{}");
    private static final Manifest FAULTY = faulty("");
    private static final ClusterState NOTHING = States.of();

    private static Manifest faulty(String moreEdits) {
        return manifest("innodb/cluster", "{spec.podSpec.afinity: {}, " + moreEdits + "}");
    }

    private static Engine engine(String policy) {
        try {
            return Engine.standard().with(PolicyReader.read(Fixtures.yaml(policy)));
        } catch (InvalidPolicyException e) {
            throw new AssertionError(e);
        }
    }

    private static Verdict validate(Request request) {
        return Engine.standard().validate(request, NOTHING);
    }

    private static Request create(Manifest object) {
        return Request.create(object, "alice");
    }

    private static Request update(Manifest before, Manifest after) {
        return Request.update(before, after, "alice");
    }

    private static ClusterState state(String entries) {
        return States.of(States.objects(Fixtures.yaml(entries)).toArray(Manifest[]::new));
    }

    private static void assertWaived(Verdict verdict, Waiver reason) {
        assertThat(verdict.allowed()).as("allowed: %s", verdict.findings()).isTrue();
        assertThat(verdict.findings()).extracting(Finding::waiver).contains(Optional.of(reason));
    }

    private static void assertDenied(Verdict verdict, String field) {
        assertThat(verdict.allowed()).isFalse();
        assertThat(verdict.findings())
                .filteredOn(Finding::denies)
                .extracting(finding -> finding.field().toString())
                .containsExactly(field);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pxc", "ps", "innodb"})
    void isQuietOnASoundCluster(String operator) {
        assertThat(Engine.standard()
                        .admit(create(manifest(operator + "/cluster", "{}")), NOTHING)
                        .verdict()
                        .findings())
                .isEmpty();
    }

    @Test
    void aFinishedRestoreIsKnownForOneAfterTheApiServerDropsItsStatus() {
        Manifest sent = manifest("pxc/restore", "status.state: Succeeded");
        JsonNode mutated =
                Engine.standard().mutate(create(sent), NOTHING).result().json();
        Manifest validated = new Manifest(Fixtures.edit(mutated.deepCopy(), Fixtures.yaml("status: null")));

        assertThat(validate(create(validated)).findings())
                .filteredOn(Finding::denies)
                .extracting(Finding::rule)
                .contains("restore.replayed");
    }

    @Test
    void anAbsurdlyLargeSpecIsNotChecked() {
        assertThat(validate(create(faulty("spec.mycnf: \"" + "#\\n".repeat(9_900) + "\"")))
                        .allowed())
                .isFalse();
        Verdict verdict = validate(create(faulty("spec.mycnf: \"" + "#\\n".repeat(10_000) + "\"")));
        assertThat(verdict.findings()).isEmpty();
        assertThat(verdict.unchecked())
                .containsExactly(new Unchecked(Engine.WHOLE_REVIEW, "the spec has more than 10000 values", false));
    }

    @Nested
    class Ratchet {

        @Test
        void anOldFaultDoesNotStopAnUnrelatedChange() {
            assertWaived(validate(update(FAULTY, faulty("spec.instances: 5"))), Waiver.ALREADY_PRESENT);
        }

        @Test
        void anOldFaultDoesNotExcuseANewOneOfTheSameRule() {
            assertDenied(
                    validate(update(FAULTY, faulty("spec.podSpec.tolerattions: []"))), "spec.podSpec.tolerattions");
        }

        @Test
        void aFaultIsTheSameAfterItsListIsReordered() {
            Manifest before = manifest("innodb/cluster", "spec.podSpec.containers: [{name: mysql, resourses: {}}]");
            Manifest after = manifest(
                    "innodb/cluster", "spec.podSpec.containers: [{name: sidecar}, {name: mysql, resourses: {}}]");
            assertWaived(validate(update(before, after)), Waiver.ALREADY_PRESENT);
        }

        @Test
        void aFaultMayGetBetterButNotWorse() {
            Manifest before = requesting("6Gi");
            assertWaived(validate(update(before, requesting("5Gi"))), Waiver.ALREADY_PRESENT);
            assertDenied(validate(update(before, requesting("7Gi"))), "spec.pxc.resources.requests.memory");
        }

        private Manifest requesting(String memory) {
            return manifest("pxc/cluster", "spec.pxc.resources.requests.memory: " + memory);
        }

        @Test
        void anOldFaultInAnOptionFileDoesNotStopAnEditOfAnotherLine() {
            Engine old = Engine.standard().withReleases(Map.of("pxc", Version.of("1.13.0")));
            String edits = "{spec.crVersion: 1.13.0, spec.pxc.configuration: \"[mysqld]\\nsql_mode=ANSI_QUOTES\\n%s\"}";
            Manifest before = manifest("pxc/cluster", edits.formatted(""));
            Manifest after = manifest("pxc/cluster", edits.formatted("max_connections=200"));

            assertDenied(old.validate(create(after), NOTHING), "spec.pxc.configuration");
            assertWaived(old.validate(update(before, after), NOTHING), Waiver.ALREADY_PRESENT);
        }

        @Test
        void anAuditExcusesNothing() {
            assertDenied(engine("mode: audit").validate(Request.audit(FAULTY), NOTHING), "spec.podSpec.afinity");
        }
    }

    @Nested
    class NeverInTheWay {

        @Test
        void ofAnUnchangedSpec() {
            assertThat(validate(update(FAULTY, faulty("metadata.finalizers: [a]")))
                            .findings())
                    .isEmpty();
        }

        @Test
        void butAPrunedSlipInAnUnchangedSpecStillWarns() {
            Manifest applied = manifest("innodb/cluster", """
                    "metadata.annotations[%s]": '{"metadata":{"name":"orders"},"spec":{"podspec":{}}}'
                    """.formatted(Manifest.LAST_APPLIED));
            assertWaived(validate(update(SOUND, applied)), Waiver.SPEC_UNCHANGED);
        }

        @Test
        void ofATerminatingObject() {
            assertThat(validate(update(SOUND, faulty("metadata.deletionTimestamp: '2026-01-01T00:00:00Z'")))
                            .findings())
                    .isEmpty();
        }

        @Test
        void ofTheOperatorUnderItsUsualAccount() {
            assertThat(validate(Request.update(SOUND, FAULTY, "system:serviceaccount:ops:mysql-operator-sa"))
                            .allowed())
                    .isTrue();
            assertThat(validate(Request.update(SOUND, FAULTY, "mysql-operator-sa"))
                            .allowed())
                    .isFalse();
        }

        @Test
        void ofTheOperatorUnderTheAccountOfItsDeployment() {
            Manifest before = manifest("pxc/cluster", "{}");
            Request write = Request.update(
                    before, manifest("pxc/cluster", "spec.pxc.size: 1"), "system:serviceaccount:ops:renamed");
            assertThat(Engine.standard()
                            .validate(write, state("[{fixture: operator}]"))
                            .allowed())
                    .isTrue();
            assertThat(validate(write).allowed()).isFalse();
        }

        @Test
        void ofAnExemptUser() {
            assertThat(engine("exemptUsers: [alice]")
                            .validate(create(FAULTY), NOTHING)
                            .findings())
                    .isEmpty();
        }

        @Test
        void ofAClusterThatVeleroReplays() {
            Manifest replayed = faulty("'metadata.labels[velero.io/restore-name]': dr");
            Admission admission = Engine.standard().admit(create(replayed), NOTHING);
            assertWaived(admission.verdict(), Waiver.REPLAYED);
            assertThat(admission.patch().operations()).isEmpty();
            assertDenied(validate(update(SOUND, replayed)), "spec.podSpec.afinity");
        }
    }

    @Nested
    class WaysOut {

        private final Manifest skipping = faulty("""
                metadata.annotations: {mysql-preflight.io/skip: "a.b, %s", mysql-preflight.io/skip-reason: outage}""".formatted(SLIP));

        @Test
        void theSkipAnnotationTurnsADenialIntoAWarning() {
            Verdict verdict = validate(create(skipping));
            assertWaived(verdict, Waiver.SKIPPED);
            assertThat(verdict.skipReason()).contains("outage");
        }

        @Test
        void itSkipsOnlyTheRulesThatItNames() {
            assertThat(validate(create(faulty("metadata.annotations: {mysql-preflight.io/skip: schema}")))
                            .allowed())
                    .isFalse();
        }

        @Test
        void thePolicyCanForbidIt() {
            assertThat(engine("allowSkipAnnotation: false")
                            .validate(create(skipping), NOTHING)
                            .allowed())
                    .isFalse();
        }

        @Test
        void aNamespaceHasItsOwnMode() {
            assertWaived(engine("namespaces: {db: warn}").validate(create(FAULTY), NOTHING), Waiver.NOT_ENFORCED);
            assertThat(engine("{mode: warn, namespaces: {db: enforce}}")
                            .validate(create(FAULTY), NOTHING)
                            .allowed())
                    .isFalse();
        }

        @Test
        void auditModeAddsNoDefaults() {
            assertThat(engine("mode: audit").mutate(create(SOUND), NOTHING).operations())
                    .isEmpty();
            assertThat(engine("mode: warn").mutate(create(SOUND), NOTHING).operations())
                    .isNotEmpty();
        }

        @Test
        void aRuleCanBeLoweredOrSwitchedOff() {
            assertThat(engine("rules: {%s: warn}".formatted(SLIP))
                            .validate(create(FAULTY), NOTHING)
                            .findings())
                    .extracting(Finding::severity)
                    .containsExactly(Severity.WARN);
            assertThat(engine("rules: {%s: 'off'}".formatted(SLIP))
                            .validate(create(FAULTY), NOTHING)
                            .findings())
                    .isEmpty();
        }

        @Test
        void aRuleCanBeRaised() {
            Manifest unread = manifest("innodb/cluster", "spec.mycnf: \"[mysqld]\\nbinlog_format=MIXED\"");
            assertDenied(engine("rules: {mycnf.breaks-cluster: deny}").validate(create(unread), NOTHING), "spec.mycnf");
        }
    }

    @Nested
    class ReleasesMatter {

        private final Manifest cluster = manifest("pxc/cluster", "spec.crVersion: 1.15.0");
        private final String crd = "{fixture: crd, set: {'metadata.labels[app.kubernetes.io/version]': v1.18.0}}";

        private String releaseIn(Engine engine, String entries) {
            Release release =
                    engine.validate(create(cluster), state(entries)).release().orElseThrow();
            return release + " from " + release.source();
        }

        @Test
        void eachSourceOutranksTheNext() {
            String all = "[{fixture: operator}, " + crd + "]";
            Engine standard = Engine.standard();
            assertThat(releaseIn(standard.withReleases(Map.of("pxc", Version.of("1.16.1"))), all))
                    .isEqualTo("1.16.1 from GIVEN");
            assertThat(releaseIn(standard, all)).isEqualTo("1.17.0 from DEPLOYMENT");
            assertThat(releaseIn(standard, "[" + crd + "]")).isEqualTo("1.18.0 from CRD");
            assertThat(releaseIn(standard, "[]")).isEqualTo("1.15.0 from MANIFEST");
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "spec.replicas: 0",
                    "'spec.template.spec.containers[0].env': [{name: WATCH_NAMESPACE, value: 'shop,blog'}]",
                    "'spec.template.spec.containers[0].env': [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]",
                    "'spec.template.spec.containers[0].image': 'percona/percona-xtradb-cluster-operator:1.17.0-pxc8.0-backup'"
                })
        void aDeploymentThatWillNotActOnTheObjectDoesNotCount(String edit) {
            assertThat(releaseIn(Engine.standard(), "[{fixture: operator, set: {" + edit + "}}]"))
                    .isEqualTo("1.15.0 from MANIFEST");
        }

        @Test
        void aGuessedReleaseDeniesOnlyWhatEveryLaterOneWould() {
            Manifest old = manifest("pxc/cluster", "spec.crVersion: 1.11.0");
            assertWaived(validate(create(old)), Waiver.RELEASE_UNCERTAIN);
            assertDenied(
                    Engine.standard()
                            .withReleases(Map.of("pxc", Version.of("1.11.0")))
                            .validate(create(old), NOTHING),
                    "spec.crVersion");
            assertDenied(
                    validate(create(manifest("pxc/cluster", "{spec.crVersion: 1.15.0, " + THRESHOLD + ": 2}"))),
                    THRESHOLD);
        }

        @Test
        void aNewerReleaseDeniesOnlyWhatNoReleaseCouldChange() {
            Engine newer = Engine.standard().withReleases(Map.of("pxc", Version.of("1.30.0")));
            assertWaived(
                    newer.validate(create(manifest("pxc/cluster", "spec.pxc.size: 2")), NOTHING),
                    Waiver.RELEASE_UNCERTAIN);
            assertDenied(
                    newer.validate(create(manifest("pxc/cluster", "spec.pxc.tolerattions: []")), NOTHING),
                    "spec.pxc.tolerattions");
        }
    }

    @Nested
    class Lookups {

        private static final String VOLUME_SIZE =
                "spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage";

        private final ClusterState keyless = state("[{secret: orders-root}]");
        private final ClusterState repaired = state("[{secret: orders-root, data: {rootPassword: a}}]");

        /** Answers as {@code state} does, but for one method. */
        private ClusterState overriding(ClusterState state, String method, Supplier<Object> answer) {
            return (ClusterState) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {ClusterState.class},
                    (proxy, called, arguments) ->
                            called.getName().equals(method) ? answer.get() : called.invoke(state, arguments));
        }

        @Test
        void aCachedDenialStandsOnlyIfALiveReadRepeatsIt() {
            assertDenied(
                    Engine.standard()
                            .validate(create(SOUND), overriding(keyless, "uncached", () -> Optional.of(keyless))),
                    "spec.secretName");
            assertWaived(
                    Engine.standard()
                            .validate(create(SOUND), overriding(keyless, "uncached", () -> Optional.of(repaired))),
                    Waiver.UNCONFIRMED);
        }

        @Test
        void aDenialThatMetAFailedReadWarnsAndSaysWhy() {
            ClusterState claims = state("[{none: PersistentVolumeClaim}]");

            Verdict verdict =
                    Engine.standard().validate(shrink(), new FailingState(claims, Kind.CLAIM.plural()::equals));

            assertWaived(verdict, Waiver.UNCONFIRMED);
            assertThat(verdict.unchecked())
                    .contains(new Unchecked("updates.volume-shrunk", "cannot read persistentvolumeclaims", false));
        }

        @Test
        void stateThatWasNeverGivenIsNoFailedRead() {
            assertDenied(validate(shrink()), VOLUME_SIZE);
        }

        @Test
        void anotherRulesFailedReadLeavesADenialStanding() {
            Verdict verdict =
                    Engine.standard().validate(create(FAULTY), new FailingState(keyless, "Secret orders-root"::equals));

            assertDenied(verdict, "spec.podSpec.afinity");
            assertThat(verdict.unchecked())
                    .filteredOn(gap -> gap.reason().equals("cannot read Secret orders-root"))
                    .extracting(Unchecked::rule)
                    .isNotEmpty()
                    .doesNotContain(verdict.findings().get(0).rule());
        }

        @Test
        void aFailedReadThatOnlyTheStoredObjectNeedsWaivesToo() {
            ClusterState secrets = state("[{secret: orders-root}, {secret: former}]");
            Request renamed = update(manifest("innodb/cluster", "spec.secretName: former"), SOUND);

            assertDenied(Engine.standard().validate(renamed, secrets), "spec.secretName");
            assertWaived(
                    Engine.standard().validate(renamed, new FailingState(secrets, "Secret former"::equals)),
                    Waiver.UNCONFIRMED);
        }

        private Request shrink() {
            return update(
                    manifest("pxc/cluster", VOLUME_SIZE + ": 20Gi"), manifest("pxc/cluster", VOLUME_SIZE + ": 10Gi"));
        }

        @Test
        void aRuleThatThrowsIsNotCheckedAndTheRestStillRun() {
            ClusterState broken = overriding(NOTHING, "kubernetesVersion", () -> {
                throw new IllegalStateException("hunter2");
            });
            Verdict verdict = Engine.standard().validate(create(FAULTY), broken);
            assertDenied(verdict, "spec.podSpec.afinity");
            assertThat(verdict.unchecked())
                    .filteredOn(Unchecked::crashed)
                    .extracting(Unchecked::rule)
                    .contains("versions.kubernetes");
            assertThat(verdict.toString()).doesNotContain("hunter2");
        }

        @Test
        void aDefectInReadingAheadStopsNoRule() {
            ClusterState broken = overriding(NOTHING, "prefetch", () -> {
                throw new IllegalStateException();
            });
            assertThat(Engine.standard().validate(create(FAULTY), broken))
                    .isEqualTo(Engine.standard().validate(create(FAULTY), NOTHING));
        }
    }
}
