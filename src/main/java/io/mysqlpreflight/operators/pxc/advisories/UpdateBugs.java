package io.mysqlpreflight.operators.pxc.advisories;

import static io.mysqlpreflight.operators.pxc.Upstream.ticket;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.binlogStorageOf;
import static io.mysqlpreflight.operators.pxc.advisories.Bugs.bug;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Advisory;
import java.util.List;

/** Edits of a running cluster that are not applied, or do harm. */
final class UpdateBugs {

    private static final List<String> SET_ONLY_AT_CREATION =
            List.of("nodeSelector", "priorityClassName", "runtimeClassName", "schedulerName", "gracePeriod");

    /** A condition on the cluster before and after. */
    private interface Change {
        void find(Database before, Database after, Advisory.Hits hits);
    }

    private UpdateBugs() {}

    static List<Advisory<Database>> all() {
        return List.of(
                bug("proxy-edit-lost", "<=1.14")
                        .fixedIn("1.15.0")
                        .see(ticket(1067))
                        .when("a proxy's scheduling or grace period changes", update(UpdateBugs::proxyPodEdits))
                        .warns("the change never reaches its StatefulSet")
                        .workaround("Delete the StatefulSet, which the operator makes again"),
                bug("proxysql-configuration-edit", "<=1.10")
                        .fixedIn("1.11.0")
                        .see(ticket(900))
                        .when("proxysql.configuration changes", proxySqlEdit("configuration"))
                        .warns("ProxySQL keeps the settings in its own database")
                        .workaround("Apply them through its admin interface"),
                bug("proxysql-service-edit", "<=1.11")
                        .fixedIn("1.12.0")
                        .see(ticket(1137))
                        .when(
                                "the labels or annotations of ProxySQL's Service change",
                                proxySqlEdit("serviceAnnotations", "serviceLabels"))
                        .warns("they are set only when the Service is created")
                        .workaround("Edit the Service too"),
                bug("proxysql-off-deletes-secrets", "1.9-1.12")
                        .fixedIn("1.13.0")
                        .see(ticket(1164))
                        .when(
                                "ProxySQL is turned off with the finalizer delete-proxysql-pvc set",
                                update(UpdateBugs::proxySqlRemoved))
                        .denies("the users Secret is deleted and made again with passwords that MySQL does not know")
                        .workaround("Remove the finalizer first"),
                bug("collector-labels-edit", "<=1.17")
                        .fixedIn("1.18.0")
                        .see(ticket(1312))
                        .when("the labels of the binlog storage change", update(UpdateBugs::collectorLabels))
                        .warns("they are in the collector's selector, which cannot change")
                        .workaround("Delete the collector's Deployment afterwards"),
                bug("resize-within-gib", "1.15-1.19")
                        .fixedIn("1.20.0")
                        .see(ticket(1648))
                        .when("the new size rounds up to the same GiB as the old", update(UpdateBugs::sameRoundedSize))
                        .warns("nothing is resized, and the StatefulSet refuses the new figure at every reconcile")
                        .workaround("Keep the old figure or ask for a further GiB"),
                bug("certificate-validity-edit", "1.19+")
                        .see(ticket(1494))
                        .when("a certificate lifetime changes", update(UpdateBugs::lifetimes))
                        .warns("it is read only when the certificates are first made")
                        .workaround("Edit the Certificate objects too"));
    }

    private static Advisory.Trigger<Database> update(Change change) {
        return (after, context, hits) -> context.before().ifPresent(before -> change.find(before, after, hits));
    }

    private static Advisory.Trigger<Database> proxySqlEdit(String... keys) {
        return update((before, after, hits) -> proxyEdits(before, after, PxcCluster.PROXYSQL, List.of(keys), hits));
    }

    private static void proxyPodEdits(Database before, Database after, Advisory.Hits hits) {
        PxcCluster.of(after).proxies().forEach(proxy -> proxyEdits(before, after, proxy, SET_ONLY_AT_CREATION, hits));
    }

    private static void proxyEdits(
            Database before, Database after, String proxy, List<String> keys, Advisory.Hits hits) {
        if (before.workload(proxy).isPresent() && after.workload(proxy).isPresent()) {
            edits(before.spec().get(proxy), after.spec().get(proxy), keys, hits);
        }
    }

    private static void edits(Field before, Field after, List<String> keys, Advisory.Hits hits) {
        for (String key : keys) {
            boolean bothBlank = before.get(key).isEmpty() && after.get(key).isEmpty();
            if (!bothBlank && !Json.same(before.get(key).json(), after.get(key).json())) {
                hits.at(after.get(key));
            }
        }
    }

    private static void proxySqlRemoved(Database before, Database after, Advisory.Hits hits) {
        if (before.workload(PxcCluster.PROXYSQL).isPresent()
                && after.workload(PxcCluster.PROXYSQL).isEmpty()
                && after.manifest().metadata().get("finalizers").texts().contains("delete-proxysql-pvc")) {
            hits.at(after.spec().at("proxysql.enabled"));
        }
    }

    private static void collectorLabels(Database before, Database after, Advisory.Hits hits) {
        binlogStorageOf(before)
                .ifPresent(old -> binlogStorageOf(after)
                        .ifPresent(storage -> edits(old.block(), storage.block(), List.of("labels"), hits)));
    }

    private static void sameRoundedSize(Database before, Database after, Advisory.Hits hits) {
        Field size = after.dataVolume().size();
        long old = before.dataVolume().size().quantity().map(Quantity::units).orElse(0L);
        long now = size.quantity().map(Quantity::units).orElse(0L);
        if (now > old && wholeGib(now) == wholeGib(old)) {
            hits.at(size, size.text());
        }
    }

    private static double wholeGib(long bytes) {
        return Math.ceil((double) bytes / Quantity.GIB);
    }

    private static void lifetimes(Database before, Database after, Advisory.Hits hits) {
        if (before.tls().isTrue() && after.tls().isTrue()) {
            edits(
                    before.spec().get("tls"),
                    after.spec().get("tls"),
                    List.of("certValidityDuration", "caValidityDuration"),
                    hits);
        }
    }
}
