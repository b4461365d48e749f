package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Pods, claims and Services beyond a quota are refused one by one, which leaves part of a cluster running. */
final class QuotaExceeded implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.warning(
            "resources.quota-exceeded",
            "What a cluster adds in compute, storage or objects is more than a ResourceQuota has left.",
            "The API server refuses the pods, claims or Services that come last; only their controller's events say why.",
            "Raise the quota, free some of it, or ask for less.");

    private static final int TERMS_SHOWN = 4;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        if (!context.isNew() && context.before().isEmpty()) {
            return; // What already runs is part of what the quota shows as used.
        }
        for (Quota quota : Quota.inNamespaceOf(footprint.database(), context.cluster(), out)) {
            Optional<Footprint> previous = context.before().map(before -> Footprint.of(before, context.cluster()));
            for (String key : quota.keys()) {
                Optional<Charges> paid = previous.map(before -> Charges.exact(quota, key, before, context));
                if (exceeds(quota, key, Charges.atMost(quota, key, footprint, context), paid)) {
                    Charges charges = Charges.exact(quota, key, footprint, context);
                    if (exceeds(quota, key, charges, paid)) {
                        report(quota, key, charges, paid, out);
                    }
                }
            }
        }
    }

    private static boolean exceeds(Quota quota, String key, Charges charges, Optional<Charges> paid) {
        long added = charges.total() - paid.map(Charges::total).orElse(0L);
        return added > 0 && added > quota.hard(key) - quota.used(key);
    }

    private static void report(Quota quota, String key, Charges charges, Optional<Charges> paid, Findings out) {
        long total = charges.total();
        long before = paid.map(Charges::total).orElse(0L);
        long needed = Amounts.add(quota.used(key), total - before);
        Units units = Units.of(Quota.resourceOf(key), total);
        out.at(culprit(charges.all(), paid.map(Charges::all).orElse(List.of())))
                .subject(quota.name() + " " + key)
                .magnitude((double) needed)
                .problem(
                        "the cluster needs %s of %s%s%s, but ResourceQuota \"%s\" has %s of %s left",
                        key,
                        units.show(total),
                        arithmetic(charges.all(), units),
                        before > 0 ? ", up from " + units.show(before) : "",
                        quota.name(),
                        units.show(Math.max(0, quota.hard(key) - quota.used(key))),
                        units.show(quota.hard(key)))
                .fix("Raise the quota to %s or ask for less", units.showAtLeast(needed));
    }

    /** The field behind the charge that grew most. */
    private static Field culprit(List<Charges.Charge> charges, List<Charges.Charge> before) {
        Map<String, Long> paid =
                before.stream().collect(Collectors.toMap(Charges.Charge::what, Charges.Charge::total, Amounts::add));
        return Collections.max(
                        charges,
                        Comparator.comparingLong(charge -> charge.total() - paid.getOrDefault(charge.what(), 0L)))
                .field()
                .get();
    }

    private static String arithmetic(List<Charges.Charge> charges, Units units) {
        if (charges.size() > TERMS_SHOWN) {
            return "";
        }
        return charges.stream()
                .map(charge -> charge.count()
                        + (units == Units.COUNT && charge.each() == 1 ? "" : " x " + units.show(charge.each())) + " "
                        + charge.what())
                .collect(Collectors.joining(" + ", " = ", ""));
    }
}
