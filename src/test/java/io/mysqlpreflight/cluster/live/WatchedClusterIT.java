package io.mysqlpreflight.cluster.live;

import static io.mysqlpreflight.cluster.ClusterState.ALL_NAMESPACES;
import static io.mysqlpreflight.cluster.live.LiveSetup.PXC;
import static io.mysqlpreflight.cluster.live.LiveSetup.eventually;
import static io.mysqlpreflight.cluster.live.LiveSetup.limitRange;
import static io.mysqlpreflight.cluster.live.LiveSetup.names;
import static io.mysqlpreflight.cluster.live.LiveSetup.node;
import static io.mysqlpreflight.cluster.live.LiveSetup.secret;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Crds;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What views answer, and what they ask for it, while the API server is well. */
@WithControlPlane
class WatchedClusterIT {

    private static ApiClient admin;
    private static ApiClient account;
    private LiveSetup live;

    @BeforeAll
    static void install(ControlPlane plane) {
        admin = plane.admin();
        account = Chart.render().installAccess(plane);
        admin.createNamespace("shop");
        admin.createNamespace("shop-2");
    }

    @BeforeEach
    void connect(ControlPlane plane) throws IOException {
        live = new LiveSetup(plane, account);
        live.awaitLoaded();
        live.proxy.forgetRequests();
    }

    @AfterEach
    void disconnect() throws IOException {
        live.close();
    }

    @Test
    void answersWhatEveryReviewAsksWithoutARequest() {
        ClusterState view = live.view();

        assertThat(List.of(
                        view.get(Kind.NAMESPACE, "ignored", "shop"),
                        view.get(Kind.PRIORITY_CLASS, "", "system-node-critical"),
                        view.list(Kind.DEPLOYMENT, ALL_NAMESPACES),
                        view.list(Kind.LIMIT_RANGE, "shop"),
                        view.list(Kind.RESOURCE_QUOTA, "shop"),
                        view.list(Kind.STORAGE_CLASS, ALL_NAMESPACES),
                        view.list(Kind.RUNTIME_CLASS, ALL_NAMESPACES),
                        view.kubernetesVersion(),
                        view.coreSchemas(),
                        view.fleet()))
                .allMatch(Lookup::isFound);
        assertThat(live.reads()).isEmpty();
    }

    @Test
    void readsASecretByNameOnceAReviewAndNeverRemembersIt() {
        admin.apply(secret("shop", "users", "first"));
        ClusterState review = live.view();
        review.prefetch(List.of(new Ref(Kind.SECRET, "shop", "users")));
        assertThat(rootPassword(review)).isEqualTo("first");

        admin.apply(secret("shop", "users", "second"));

        assertThat(rootPassword(review)).isEqualTo("first");
        assertThat(rootPassword(live.view())).isEqualTo("second");
        assertThat(review.list(Kind.SECRET, "shop").isUnknown()).isTrue();
        assertThat(live.reads()).hasSize(2).containsOnly("GET /api/v1/namespaces/shop/secrets/users");
        assertThat(review.uncached()).isEmpty();
    }

    private static String rootPassword(ClusterState view) {
        return view.secret("shop", "users").value().orElseThrow().text("root");
    }

    @Test
    void sendsPrefetchesTogether() {
        live.proxy.delay(LiveSetup.AMPLE.multipliedBy(10));

        live.view().prefetch(List.of(new Ref(Kind.SECRET, "shop", "a"), new Ref(Kind.CONFIG_MAP, "shop", "b")));

        await().atMost(LiveSetup.AMPLE.dividedBy(2)).until(() -> live.reads().size() == 2);
    }

    @Test
    void sendsTheReadsOfOverlappedTasksBeforeWaitingForAny() {
        live.proxy.delay(LiveSetup.AMPLE.multipliedBy(10));
        ClusterState view = live.cluster.view(Duration.ofSeconds(1));
        List<Supplier<Lookup<?>>> reads = List.of(
                () -> view.list(Kind.CONFIG_MAP, "shop"),
                () -> view.secret("shop", "a"),
                () -> view.get(Kind.SERVICE_ACCOUNT, "shop", "b"));

        view.overlap(reads, read -> assertThat(read.get().isUnknown()).isTrue());

        // One after another, the first read would use up the deadline, and the others would never be sent.
        await().atMost(LiveSetup.AMPLE).until(() -> live.reads().size() == 3);
    }

    @Test
    void tellsAnAbsentObjectFromAKindThatIsNotServed() {
        assertThat(live.view().secret("shop", "none").isAbsent()).isTrue();
        assertThat(live.view().get(Kind.ISSUER, "shop", "none").whyUnknown())
                .contains("the API server does not serve issuers.cert-manager.io in shop");
    }

    @Test
    void neverTurnsAManifestsTextIntoAPath() {
        ClusterState view = live.view();

        for (String name :
                List.of("", ".", "..", "../../kube-system/secrets/x", "a?watch=1", "a b", "A", "a".repeat(254))) {
            assertThat(view.secret("shop", name).isAbsent()).as(name).isTrue();
        }
        assertThat(view.secret("", "users").isUnknown()).isTrue();
        assertThat(live.proxy.requests()).isEmpty();
    }

    @Test
    void boundsTheRequestsOfOneReview() {
        ClusterState view = live.view();
        for (int i = 0; i < DirectView.MAX_GETS; i++) {
            view.secret("shop", "name-" + i);
        }

        assertThat(view.secret("shop", "one-more").whyUnknown()).contains("a review reads at most 100 objects");
        assertThat(live.reads()).hasSize(DirectView.MAX_GETS);
    }

    @Test
    void followsChangesByNamespace() {
        JsonNode limits = admin.apply(limitRange("shop", "limits")).get(0);
        admin.apply(limitRange("shop-2", "others"));
        eventually()
                .until(() -> names(live.view().list(Kind.LIMIT_RANGE, "shop-2")).contains("others"));
        assertThat(names(live.view().list(Kind.LIMIT_RANGE, "shop"))).containsExactly("limits");

        admin.delete(admin.pathOf(limits)).orFail();

        eventually()
                .until(() -> names(live.view().list(Kind.LIMIT_RANGE, "shop")).isEmpty());
        assertThat(live.reads()).isEmpty();
    }

    @Test
    void keepsOnlyTheOperatorsDeploymentsAndNoBookkeeping() {
        admin.apply(deployment("web", "nginx:1"));
        admin.apply(deployment("operator", "percona/percona-xtradb-cluster-operator:1.18.0"));

        eventually()
                .until(() -> !names(live.view().list(Kind.DEPLOYMENT, ALL_NAMESPACES))
                        .isEmpty());

        assertThat(live.view().list(Kind.DEPLOYMENT, ALL_NAMESPACES).value().orElseThrow())
                .singleElement()
                .satisfies(kept -> {
                    assertThat(kept).hasToString("Deployment shop/operator");
                    assertThat(kept.metadata().get("managedFields").isAbsent()).isTrue();
                });
    }

    private static String deployment(String name, String image) {
        return """
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: %s, namespace: shop}
                spec:
                  selector: {matchLabels: {app: any}}
                  template: {metadata: {labels: {app: any}}, spec: {containers: [{name: main, image: "%s"}]}}
                """.formatted(name, image);
    }

    @Test
    void picksUpACrdInstalledLaterAndConfirmsItWithoutReadingItAgain(ControlPlane plane) {
        assertThat(live.view().get(Kind.CRD, "", PXC.resource()).isAbsent()).isTrue();
        assertThat(names(live.view().list(PXC, "shop"))).isEmpty();

        Crds.install(plane, Crds.pxc());

        Ref crd = new Ref(Kind.CRD, "", PXC.resource());
        eventually().until(() -> live.cluster.cached(crd).isPresent());
        ClusterState view = live.view();
        Manifest cached = view.get(Kind.CRD, "", PXC.resource()).value().orElseThrow();
        eventually().untilAsserted(() -> {
            ClusterState again = live.view();
            Manifest latest = again.get(Kind.CRD, "", PXC.resource()).value().orElseThrow();
            assertThat(confirmed(again).get(Kind.CRD, "", PXC.resource()).value())
                    .containsSame(latest);
        });

        live.proxy.silenceWatches();
        admin.patch(admin.pathOf(cached.json()), "{metadata: {labels: {release: next}}}")
                .orFail();

        assertThat(confirmed(view)
                        .get(Kind.CRD, "", PXC.resource())
                        .map(object -> object.label("release").text())
                        .value())
                .contains("next");
    }

    @Test
    void confirmsAgainstWhatTheWatchesHaveNotHeard() {
        live.proxy.silenceWatches();
        admin.apply(node("just-added"));
        admin.createNamespace("just-added");
        admin.apply(limitRange("just-added", "limits"));
        ClusterState view = live.view();

        assertThat(view.fleet().map(fleet -> fleet.hosts().size()).value()).contains(0);
        assertThat(names(view.list(Kind.LIMIT_RANGE, "just-added"))).isEmpty();
        assertThat(view.get(Kind.NAMESPACE, "", "just-added").isFound()).isTrue();

        assertThat(confirmed(view).fleet().map(fleet -> fleet.hosts().size()).value())
                .contains(1);
        assertThat(names(confirmed(view).list(Kind.LIMIT_RANGE, "just-added"))).containsExactly("limits");
    }

    private static ClusterState confirmed(ClusterState view) {
        return view.uncached().orElseThrow();
    }

    @Test
    void onlyAClaimThatTheManifestNamesCostsARequest() {
        String claim = """
                apiVersion: v1
                kind: PersistentVolumeClaim
                metadata: {name: %s, namespace: shop}
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
                """;
        admin.apply(claim.formatted("data-0"));
        eventually().until(() -> live.view().get(Kind.CLAIM, "shop", "data-0").isFound());
        live.proxy.silenceWatches();
        admin.apply(claim.formatted("just-applied"));
        ClusterState view = live.view();

        assertThat(view.list(Kind.CLAIM, "shop").value().orElseThrow())
                .extracting(
                        found -> found.spec().at("resources.requests.storage").text())
                .containsExactly("5Gi");
        assertThat(view.get(Kind.CLAIM, "shop", "just-applied").isAbsent()).isTrue();
        assertThat(live.reads()).isEmpty();
        assertThat(confirmed(view).get(Kind.CLAIM, "shop", "just-applied").isFound())
                .isTrue();

        ClusterState naming = live.view();
        naming.prefetch(List.of(new Ref(Kind.CLAIM, "shop", "just-applied")));
        assertThat(naming.get(Kind.CLAIM, "shop", "just-applied").isFound()).isTrue();
    }

    @Test
    void offersTheServersOwnPodSchemaWithoutItsProse() {
        JsonNode podSpec = live.view().coreSchemas().value().orElseThrow().path("io.k8s.api.core.v1.PodSpec");

        assertThat(podSpec.path("properties").has("schedulerName")).isTrue();
        assertThat(podSpec.findValues("description")).isEmpty();
    }

    @Test
    void recordsAnEventThatKubectlFindsByItsObject() {
        Manifest object =
                new Manifest(admin.apply(limitRange("shop-2", "reviewed")).get(0));

        try (EventWriter events = new EventWriter(live.api)) {
            events.submit(object, "PreflightWarning", "spec.size: too small");
            events.submit(object, "PreflightWarning", "spec.size: too small");
            eventually().until(() -> events.written() == 1);
            live.proxy.answer(403);
            events.submit(object, "PreflightWarning", "another");
            eventually().until(() -> events.failed() == 1);
            assertThat(events.dropped()).isOne();
        }

        assertThat(admin.kubectl("events", "--namespace=shop-2", "--for=limitrange/reviewed")
                        .orFail()
                        .out())
                .containsOnlyOnce("spec.size: too small")
                .contains("Warning", "PreflightWarning");
    }

    @Test
    void oneShotViewsReadEveryPageOnceAndShareAllButSecrets() {
        admin.createNamespace("many");
        IntStream.rangeClosed(0, 500).parallel().forEach(i -> admin.apply(limitRange("many", "limits-" + i)));
        OneShotCluster cluster = new OneShotCluster(live.api, Catalogue::runsAnOperator);

        for (ClusterState view : List.of(cluster.view(), cluster.view())) {
            assertThat(names(view.list(Kind.LIMIT_RANGE, "many"))).hasSize(501).doesNotHaveDuplicates();
            assertThat(view.secret("many", "users").isAbsent()).isTrue();
            assertThat(view.fleet().isFound()).isTrue();
            assertThat(view.uncached()).isEmpty();
        }

        assertThat(live.reads()).allMatch(request -> request.startsWith("GET "));
        assertThat(live.reads())
                .filteredOn(request -> request.contains("/limitranges"))
                .hasSize(2);
        assertThat(live.reads())
                .filteredOn(request -> request.contains("/nodes"))
                .hasSize(1);
        assertThat(live.reads())
                .filteredOn(request -> request.contains("/secrets"))
                .hasSize(2);
    }
}
