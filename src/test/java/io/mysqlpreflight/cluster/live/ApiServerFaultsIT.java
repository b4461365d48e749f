package io.mysqlpreflight.cluster.live;

import static io.mysqlpreflight.cluster.live.LiveSetup.eventually;
import static io.mysqlpreflight.cluster.live.LiveSetup.limitRange;
import static io.mysqlpreflight.cluster.live.LiveSetup.names;
import static io.mysqlpreflight.cluster.live.LiveSetup.node;
import static io.mysqlpreflight.cluster.live.LiveSetup.secret;
import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.testing.controlplane.ApiClient;
import io.mysqlpreflight.testing.controlplane.Chart;
import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.WithControlPlane;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever the API server does, a view answers "unknown" with the cause, and the caches find their way back. */
@WithControlPlane
class ApiServerFaultsIT {

    private static ApiClient admin;
    private static ApiClient account;
    private LiveSetup live;

    @BeforeAll
    static void install(ControlPlane plane) {
        admin = plane.admin();
        admin.createNamespace("shop");
        admin.apply(secret("shop", "users", "password"));
        account = Chart.render("--set", "rbac.secretNamespaces={shop}").installAccess(plane);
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

    @ParameterizedTest
    @CsvSource({
        "401, the API server refuses the credentials",
        "403, no permission to read secrets in shop",
        "404, the API server does not serve secrets in shop",
        "429, the API server is throttling reads of secrets in shop",
        "503, 'cannot read secrets in shop: the API server answered 503'",
        "200, 'cannot read secrets in shop: the API server''s answer is cut short or not JSON'"
    })
    void aRefusalIsUnknownAndNeverAbsent(int status, String reason) {
        live.proxy.answer(status);
        List<String> failures = new ArrayList<>();

        live.view().secret("shop", "users").ifFailed(failures::add);

        assertThat(failures).containsExactly(reason);
    }

    @Test
    void aThrottledReadIsNotRepeated() {
        live.proxy.answer(429);

        live.view().secret("shop", "users");

        assertThat(live.reads()).hasSize(1);
    }

    @Test
    @Timeout(60)
    void allReadsOfAReviewShareOneDeadline() {
        live.proxy.delay(Duration.ofHours(1));
        ClusterState view = live.cluster.view(Duration.ofMillis(300));

        assertThat(view.secret("shop", "users").whyUnknown())
                .contains("cannot read secrets in shop: the API server did not answer in time");
        assertThat(view.list(LiveSetup.PXC, "shop").isUnknown()).isTrue();
        assertThat(view.list(Kind.LIMIT_RANGE, "shop").isFound()).isTrue();
        assertThat(view.uncached().orElseThrow().fleet().isUnknown()).isTrue();
        assertThat(live.reads()).noneMatch(request -> request.contains(LiveSetup.PXC.plural()));
    }

    @Test
    void aListThatWasSentIsReadToItsEndBeforeTheFleet() {
        live.proxy.intercept("/api/v1/namespaces/shop/services", exchange -> {
            boolean last = exchange.getRequestURI().getQuery().contains("continue");
            boolean late = live.reads().stream().anyMatch(request -> request.contains("/nodes"));
            exchange.sendResponseHeaders(last && late ? 410 : 200, 0);
            String page = "{\"metadata\": {\"continue\": \"%s\"}}".formatted(last ? "" : "more");
            exchange.getResponseBody().write(page.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        ClusterState view = new OneShotCluster(live.api, Catalogue::runsAnOperator).view();

        view.overlap(List.<Runnable>of(() -> view.list(Kind.SERVICE, "shop"), view::fleet), Runnable::run);

        assertThat(view.fleet().isFound()).isTrue();
        assertThat(view.list(Kind.SERVICE, "shop").whyUnknown()).isEmpty();
    }

    @Test
    void secretsAreReadOnlyInTheListedNamespaces() {
        assertThat(live.view().secret("shop", "users").isFound()).isTrue();
        assertThat(live.view().secret("default", "users").whyUnknown())
                .contains("no permission to read secrets in default");
    }

    @Test
    void withoutPermissionForTheFleetTheRestWorks(ControlPlane plane) throws IOException {
        Chart.render("--set", "rbac.readNodesAndPods=false,fullnameOverride=narrow")
                .installAccess(plane);

        try (LiveSetup narrow = new LiveSetup(plane, plane.serviceAccount(Chart.NAME, "narrow"))) {
            eventually().untilAsserted(() -> {
                assertThat(narrow.view().fleet().whyUnknown()).contains("no permission to read nodes");
                assertThat(narrow.view().list(Kind.LIMIT_RANGE, "shop").isFound())
                        .isTrue();
            });
        }
    }

    @Test
    void aBrokenWatchResumesWithoutANewList() throws IOException {
        live.proxy.answer(503);
        live.proxy.cutWatches();
        admin.apply(limitRange("shop", "missed"));
        eventually().until(() -> !live.proxy.requests().isEmpty());
        long broken = System.nanoTime();
        Supplier<Duration> age = live.cluster.cacheAges().get("limitranges");
        assertThat(Duration.ofNanos(System.nanoTime() - broken)).isLessThan(age.get());

        live.proxy.heal();

        eventually()
                .until(() -> names(live.view().list(Kind.LIMIT_RANGE, "shop")).contains("missed"));
        assertThat(live.reads()).isEmpty();
        eventually().until(() -> age.get().toNanos() < System.nanoTime() - broken);
    }

    @Test
    void anExpiredWatchListsAgainAndDropsWhatVanished(ControlPlane plane) throws IOException {
        admin.apply(node("old"));
        admin.apply(limitRange("default", "old"));
        eventually().until(() -> nodes(live.view()).equals(List.of("old")));
        eventually()
                .until(() ->
                        names(live.view().list(Kind.LIMIT_RANGE, "default")).contains("old"));
        live.proxy.answer(503);
        live.proxy.cutWatches();
        admin.delete("/api/v1/nodes/old").orFail();
        admin.delete("/api/v1/namespaces/default/limitranges/old").orFail();
        admin.apply(node("new"));

        // A restarted API server has no history, so it answers the old versions with 410.
        plane.stopApiServer();
        try (ApiServer api = ApiServer.connect(Optional.of(account.kubeconfig()), Optional.empty());
                WatchedCluster late = WatchedCluster.start(api, List.of(), Catalogue::runsAnOperator)) {
            assertThat(late.view(LiveSetup.AMPLE)
                            .secret("shop", "users")
                            .whyUnknown()
                            .orElseThrow())
                    .startsWith("cannot read secrets in shop: the API server cannot be reached (Connection refused");
            assertThat(late.view(LiveSetup.AMPLE).fleet().isUnknown()).isTrue();
            ClusterState stale = live.view();
            assertThat(nodes(stale)).containsExactly("old");
            assertThat(stale.uncached().orElseThrow().fleet().isUnknown()).isTrue();

            plane.startApiServer();
            live.proxy.heal();

            eventually().until(() -> nodes(late.view(LiveSetup.AMPLE)).equals(List.of("new")));
        }
        eventually().until(() -> nodes(live.view()).equals(List.of("new")));
        eventually()
                .until(() ->
                        names(live.view().list(Kind.LIMIT_RANGE, "default")).isEmpty());
        assertThat(live.reads()).contains("GET /api/v1/nodes?limit=500");
    }

    private static List<String> nodes(ClusterState view) {
        return view.fleet().value().stream()
                .flatMap(fleet -> fleet.hosts().stream())
                .map(host -> host.node().name())
                .toList();
    }
}
