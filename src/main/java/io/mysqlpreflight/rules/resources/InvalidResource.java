package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.LimitRanges;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Optional;

/** A CRD takes any key under {@code requests} and {@code limits}; the API server is stricter with the pod. */
final class InvalidResource implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "resources.invalid-resource",
            "A container names a resource that does not exist, or requests huge pages or a device without an equal limit.",
            "The API server refuses the pods.",
            "Use cpu, memory or ephemeral-storage. Give huge pages and devices a limit equal to the request.");

    private static final List<String> STANDARD = List.of(Amounts.CPU, Amounts.MEMORY, Amounts.EPHEMERAL_STORAGE);

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        for (WrittenFigures.Entry entry :
                WrittenFigures.where(InvalidResource::isUnusual, footprint.database(), context)) {
            String resource = entry.resource();
            if (!resource.contains("/") && !resource.startsWith("hugepages-")) {
                out.at(entry.field())
                        .problem(
                                "a container has no resource \"%s\", so the API server refuses the %s pods",
                                resource, entry.workload().component())
                        .fix("Use %s", Spelling.nearest(resource, STANDARD).orElse("cpu, memory or ephemeral-storage"));
            } else if (!limitOf(entry, footprint.limitRanges()).equals(entry.quantity())) {
                out.at(entry.field())
                        .certainIf(writtenLimitOf(entry).isPresent()
                                || footprint.limitRangesUnknown().isEmpty())
                        .problem(
                                "%s cannot be overcommitted, so the API server refuses the %s pods",
                                resource, entry.workload().component())
                        .fix("Set its limit to %s too", entry.field().text());
            }
        }
    }

    private static boolean isUnusual(WrittenFigures.Entry entry) {
        return entry.use() != WrittenFigures.Use.VOLUME
                && !STANDARD.contains(entry.resource())
                && !entry.resource().contains("kubernetes.io/");
    }

    private static Optional<Quantity> limitOf(WrittenFigures.Entry entry, LimitRanges limitRanges) {
        Field limit = writtenLimitOf(entry);
        return limit.isPresent() ? limit.quantity() : limitRanges.defaultLimit(entry.resource());
    }

    private static Field writtenLimitOf(WrittenFigures.Entry entry) {
        return entry.resources().get("limits").get(entry.resource());
    }
}
