package io.mysqlpreflight.bench.webhook;

/** Prints figures beside their targets. */
final class Report {

    private Report() {}

    static void print(String server, H2load.Result result) {
        System.out.printf(
                "  %-20s %8.0f a second, p50 %.1f ms, p99 %.1f ms%n",
                server, result.perSecond(), result.p50Millis(), result.p99Millis());
    }

    static void atMost(String measure, double value, double limit) {
        judge(measure, value, "at most " + limit, value <= limit);
    }

    static void atLeast(String measure, double value, double limit) {
        judge(measure, value, "at least " + limit, value >= limit);
    }

    private static void judge(String measure, double value, String target, boolean met) {
        System.out.printf("  %-20s %8.2f %s (%s)%n", measure, value, met ? "met" : "MISSED", target);
    }
}
