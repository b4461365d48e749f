package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Figure;
import io.mysqlpreflight.cluster.footprint.Units;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;

/** {@code 512m} of memory is half a byte, and {@code cpu: 500} is 500 cores; Kubernetes takes both at their word. */
final class UnitSlip implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
            "resources.unit-slip",
            "A figure is valid but surely has the wrong unit: 512m of memory, 500 CPUs, a volume of 20 bytes.",
            "A container with such a memory limit cannot start, which is denied. The other slips warn: the pod fits no node, is starved, or gets a tiny volume.",
            "Write memory and storage with Mi or Gi, and parts of a CPU with m.");

    private static final long FEWEST_BYTES = 1_000_000;
    private static final long SMALLEST_LIMIT = 6L << 20;
    private static final long SMALLEST_VOLUME = 100_000_000;
    private static final long FEWEST_MILLICORES = 10;
    private static final long SUSPECT_CORES = 100;
    private static final long IMPOSSIBLE_CORES = 1000;
    private static final long ROUND_MILLICORES = 50;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (WrittenFigures.Entry entry : WrittenFigures.where(UnitSlip::isSlip, database, context)) {
            Quantity quantity = entry.quantity().orElseThrow();
            if (!entry.resource().equals(Amounts.CPU)) {
                reportBytes(entry, quantity, out);
            } else if (isTooManyCores(quantity.units())) {
                reportCores(entry, quantity, out);
            } else {
                reportMillicores(entry, quantity, out);
            }
        }
    }

    private static boolean isSlip(WrittenFigures.Entry entry) {
        Quantity quantity = entry.quantity().orElse(Quantity.ZERO);
        if (quantity.millis() <= 0) {
            return false;
        }
        if (entry.resource().equals(Amounts.CPU)) {
            return isTooManyCores(quantity.units())
                    || (entry.use() == WrittenFigures.Use.LIMIT && quantity.millis() < FEWEST_MILLICORES);
        }
        return Units.isBytes(entry.resource()) && quantity.units() < leastBytes(entry.use());
    }

    /** Whether this rule speaks of the figure, so that no other need. */
    static boolean reports(Figure limit) {
        return limit.isWritten() && limit.amount() < SMALLEST_LIMIT;
    }

    /** Machines do have 128 or 192 cores, but none has a round 100, 250 or 500. */
    private static boolean isTooManyCores(long cores) {
        return cores >= IMPOSSIBLE_CORES || (cores >= SUSPECT_CORES && cores % ROUND_MILLICORES == 0);
    }

    private static void reportCores(WrittenFigures.Entry entry, Quantity cpu, Findings out) {
        out.at(entry.field())
                .likely()
                .problem(
                        "%s means %d whole CPUs, %s",
                        cpu, cpu.units(), isRequested(entry) ? "so the pod fits no node" : "which limits nothing")
                .fix("Write %dm for thousandths of a CPU", cpu.units());
    }

    private static void reportMillicores(WrittenFigures.Entry entry, Quantity cpu, Findings out) {
        out.at(entry.field())
                .likely()
                .problem(
                        "%s is under a hundredth of a CPU, on which the %s pods barely run",
                        cpu, entry.workload().component())
                .fix("Write it without the m for whole CPUs");
    }

    private static boolean isRequested(WrittenFigures.Entry entry) {
        return entry.use() == WrittenFigures.Use.REQUEST
                || entry.resources().at("requests.cpu").isAbsent();
    }

    private static long leastBytes(WrittenFigures.Use use) {
        return switch (use) {
            case REQUEST -> FEWEST_BYTES;
            case LIMIT -> SMALLEST_LIMIT;
            case VOLUME -> SMALLEST_VOLUME;
        };
    }

    private static void reportBytes(WrittenFigures.Entry entry, Quantity size, Findings out) {
        boolean fatal =
                entry.use() == WrittenFigures.Use.LIMIT && entry.resource().equals(Amounts.MEMORY);
        String consequence = switch (entry.use()) {
            case LIMIT -> "under which the " + entry.workload().component() + " pods cannot run";
            case REQUEST -> "which reserves nothing";
            case VOLUME -> "so the volume gets the least that its class allows, or none";
        };
        boolean milli = size.suffix().equals("m");
        out.at(entry.field())
                .certainIf(fatal && size.units() < FEWEST_BYTES)
                .problem(
                        "%s means %s, %s", size, milli ? "thousandths of a byte" : size.units() + " bytes", consequence)
                .fix("Write %s%s", numberOf(size), meansMebibytes(entry, size) ? "Mi" : "Gi");
    }

    /** Hundreds of memory are likely mebibytes; anything else, gibibytes. */
    private static boolean meansMebibytes(WrittenFigures.Entry entry, Quantity size) {
        return entry.use() != WrittenFigures.Use.VOLUME && numberOf(size).matches("\\d{3,}");
    }

    private static String numberOf(Quantity quantity) {
        String text = quantity.toString().strip();
        return text.substring(0, text.length() - quantity.suffix().length());
    }
}
