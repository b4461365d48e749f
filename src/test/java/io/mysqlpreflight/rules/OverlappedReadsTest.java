package io.mysqlpreflight.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Ref;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.testing.DistantState;
import io.mysqlpreflight.testing.Fixtures;
import io.mysqlpreflight.testing.States;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Every row of the rules' tables, against a cluster whose answers take time. */
class OverlappedReadsTest {

    private static final List<RuleRow> ROWS = RuleRow.all();

    private static final Set<Kind> CACHED = Set.of(
            Kind.CLAIM,
            Kind.CRD,
            Kind.DEPLOYMENT,
            Kind.LIMIT_RANGE,
            Kind.NAMESPACE,
            Kind.PRIORITY_CLASS,
            Kind.RESOURCE_QUOTA,
            Kind.RUNTIME_CLASS,
            Kind.STORAGE_CLASS);

    @Test
    void rulesThatAreCutShortAndRunAgainReachTheSameVerdict() {
        for (RuleRow row : ROWS) {
            ClusterState state = row.state(UnaryOperator.identity());
            Verdict expected = row.engine().validate(row.request(), state);

            Verdict verdict = row.engine().validate(row.request(), new DistantState(state, kind -> true));

            assertThat(verdict.findings()).as(row.title()).isEqualTo(expected.findings());
            assertThat(verdict.unchecked()).as(row.title()).hasSameElementsAs(expected.unchecked());
        }
    }

    /** A restore's longest chain is its Backup, that one's cluster, its passwords, and the target's init script. */
    @Test
    void onlyAReadThatDependsOnAnotherCostsARoundTrip() {
        for (RuleRow row : ROWS) {
            DistantState state = webhookView(row.state(UnaryOperator.identity()));

            row.engine().validate(row.request(), state);

            assertThat(state.roundTrips())
                    .as("%s reads %s", row.title(), state.reads())
                    .isLessThanOrEqualTo(row.request().object().kind().endsWith("Restore") ? 4 : 2);
        }
    }

    @Test
    void allThatANewClusterNeedsComesInOneRoundTrip() {
        DistantState state = webhookView(States.of());
        Manifest cluster = Fixtures.manifest("pxc/cluster", """
                spec.pxc.configuration: "[mysqld]"
                spec.haproxy.configuration: global
                spec.pxc.serviceAccountName: mysql
                spec.haproxy.serviceAccountName: proxy
                spec.sslSecretName: outer
                spec.sslInternalSecretName: inner
                """);

        Engine.standard().validate(Request.create(cluster, "alice"), state);

        assertThat(state.reads().keySet())
                .extracting(Ref::name)
                .contains("orders-pxc", "orders-haproxy", "mysql", "proxy", "outer", "inner");
        assertThat(state.roundTrips()).isOne();
    }

    private static DistantState webhookView(ClusterState state) {
        return new DistantState(state, kind -> !CACHED.contains(kind));
    }
}
