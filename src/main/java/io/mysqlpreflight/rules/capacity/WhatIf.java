package io.mysqlpreflight.rules.capacity;

import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.cluster.scheduling.Group;
import io.mysqlpreflight.cluster.scheduling.Placement;
import io.mysqlpreflight.manifest.FieldPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Finds what is short, and the smallest change that fits, by searching again. It suggests only requests that it saw fit. */
final class WhatIf {

    private static final int FIELDS_TRIED = 3;

    private record Cut(FieldPath field, long from, long to) {}

    private final Placement placement;

    WhatIf(Placement placement) {
        this.placement = placement;
    }

    /** The most pods that can be placed, of a group that cannot fit whole. Where a search is undecided, fewer may be. */
    int placeable(Group group) {
        LongPredicate mayFit =
                pods -> !placement.search(List.of(group.withCount((int) pods))).cannotFit();
        int most = Math.min(group.count() - 1, placement.atMost(group));
        return mayFit.test(most) ? most : (int) largest(most - 1, mayFit);
    }

    /** Resources without which the groups would fit, and none that makes no difference. */
    List<String> scarce(List<Group> groups) {
        List<String> scarce = new ArrayList<>(placement.resources());
        for (int i = scarce.size() - 1; i >= 0 && scarce.size() > 1; i--) {
            String resource = scarce.remove(i);
            if (placement.search(without(groups, scarce)).cannotFit()) {
                scarce.add(i, resource);
            }
        }
        return scarce;
    }

    static List<Group> without(List<Group> groups, List<String> resources) {
        List<Group> lighter = new ArrayList<>(groups);
        for (String resource : resources) {
            lighter.replaceAll(group -> group.withRequest(group.request().with(resource, 0)));
        }
        return lighter;
    }

    /** An order to lower one request for each scarce resource, by the least share, so that the bystanders fit too. */
    Optional<String> lowerRequests(List<Group> culprits, List<Group> bystanders) {
        List<Group> groups =
                Stream.concat(culprits.stream(), bystanders.stream()).toList();
        List<String> scarce = scarce(groups);
        List<String> changes = new ArrayList<>();
        for (int i = 0; i < scarce.size(); i++) {
            String resource = scarce.get(i);
            Optional<Cut> cut = smallestCut(culprits, without(groups, scarce.subList(i + 1, scarce.size())), resource);
            if (cut.isEmpty()) {
                return Optional.empty();
            }
            groups = with(groups, resource, cut.get().field(), cut.get().to());
            changes.add(cut.get().field() + " to "
                    + Units.of(resource, cut.get().from()).show(cut.get().to()));
        }
        return Optional.of("Set " + String.join(" and ", changes));
    }

    private Optional<Cut> smallestCut(List<Group> culprits, List<Group> groups, String resource) {
        return culprits.stream()
                .flatMap(group -> group.pod().containers().stream())
                .filter(container -> container.requested(resource) > 0)
                .map(container ->
                        new Cut(container.container().request(resource).path(), container.requested(resource), 0))
                .filter(cut -> cut.field().key().equals(resource)) // Else the manifest has no place for it yet.
                .distinct()
                .sorted(Comparator.comparingLong(Cut::from).reversed())
                .limit(FIELDS_TRIED)
                .map(cut -> new Cut(cut.field(), cut.from(), largestFitting(groups, resource, cut)))
                .filter(cut -> cut.to() > 0)
                .max(Comparator.comparingDouble(cut -> (double) cut.to() / cut.from()));
    }

    private long largestFitting(List<Group> groups, String resource, Cut cut) {
        long step = Units.of(resource, cut.from()).step();

        long most = Math.min(cut.from() - 1, placement.mostFree(resource)) / step;
        return step
                * largest(
                        most,
                        steps -> placement
                                .search(with(groups, resource, cut.field(), steps * step))
                                .fits());
    }

    private static List<Group> with(List<Group> groups, String resource, FieldPath field, long amount) {
        return groups.stream()
                .map(group -> group.withRequest(
                        group.request().with(resource, group.pod().requestIf(resource, field, amount))))
                .toList();
    }

    /** The largest number up to {@code most} that fits, or 0. */
    private static long largest(long most, LongPredicate fits) {
        if (most < 1 || !fits.test(1)) {
            return 0;
        }
        long low = 1;
        long high = most;
        while (low < high) {
            long middle = high - (high - low) / 2;
            if (fits.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
