package io.mysqlpreflight.cli.plan;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.console.Table;
import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.rules.probes.Timeline;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a plan as tables. */
final class PlanText {

    private final Field plan;
    private final Console console;
    private final Page page;

    PlanText(Field plan, Console console) {
        this.plan = plan;
        this.console = console;
        this.page = new Page(console);
    }

    void print() {
        String title = plan.get("kind").text() + " " + plan.get("namespace").text() + "/"
                + plan.get("name").text();
        console.out()
                .println(console.palette().bold(Console.safe(title))
                        + (plan.get("paused").isTrue() ? " (paused; shown as it would run)" : ""));
        printContainers();
        printVolumes();
        printTotal();
        printDefaults();
        printProbes();
        new FitText(plan.get("fit"), page).print();
        printFindings();
        console.out().println();
    }

    private void printContainers() {
        Table table = new Table("PODS", "CONTAINER", "CPU", "LIMIT", "MEMORY", "LIMIT", "FROM");
        for (Field workload : workloads()) {
            String pods = workload.get("job").isTrue()
                    ? name(workload) + " (Job)"
                    : workload.get("replicas").text() + " x " + name(workload);
            for (Field container : workload.get("containers").items()) {
                table.row(
                        pods,
                        container.get("name").text() + (container.get("init").isTrue() ? " (init)" : ""),
                        figure(container, "requests.cpu"),
                        figure(container, "limits.cpu"),
                        figure(container, "requests.memory"),
                        figure(container, "limits.memory"),
                        origins(container));
                pods = "";
            }
            Field overhead = workload.get("overhead");
            if (overhead.entries().values().stream()
                    .anyMatch(amount -> amount.integer().orElse(0) > 0)) {
                table.row(
                        "",
                        "(overhead)",
                        Page.amount(overhead, Amounts.CPU),
                        "",
                        Page.amount(overhead, Amounts.MEMORY),
                        "",
                        "RuntimeClass");
            }
            Field requests = workload.get("requests");
            Field limits = workload.get("limits");
            table.row(
                    "",
                    "= each pod",
                    Page.amount(requests, Amounts.CPU),
                    Page.amount(limits, Amounts.CPU),
                    Page.amount(requests, Amounts.MEMORY),
                    Page.amount(limits, Amounts.MEMORY));
        }
        page.table(table);
    }

    private static String figure(Field container, String keys) {
        return container.at(keys).get("quantity").orImplied(Page.NONE).text();
    }

    private static String origins(Field container) {
        return Stream.of("requests", "limits")
                .flatMap(list -> container.get(list).entries().values().stream())
                .map(figure -> figure.get("from").text())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private void printVolumes() {
        Table table = new Table("PODS", "VOLUME", "SIZE", "CLASS", "FROM");
        for (Field workload : workloads()) {
            for (Field volume : workload.get("volumes").items()) {
                boolean claim = volume.get("size").isPresent();
                table.row(
                        name(workload),
                        volume.get("name").text(),
                        claim
                                ? Page.show("storage", volume.get("size"))
                                : volume.get("type").text(),
                        claim ? className(volume.get("storageClass")) : Page.NONE,
                        volume.get("from").text());
            }
        }
        page.table(table);
    }

    private static String className(Field storageClass) {
        return storageClass.isPresent() ? storageClass.orImplied("(none)").text() : "(default)";
    }

    private void printTotal() {
        Field total = plan.get("total");
        String requests = total.get("requests").entries().keySet().stream()
                .map(resource -> resource + " " + Page.amount(total.get("requests"), resource))
                .collect(Collectors.joining(", "));
        page.paragraph("Total without Jobs: " + total.get("pods").text() + " pods, " + requests + ", storage "
                + Page.show("storage", total.get("storage")));
        if (plan.get("limitRangesUnknown").isPresent()) {
            page.line("LimitRange defaults are not included: "
                    + plan.get("limitRangesUnknown").text());
        }
    }

    private void printDefaults() {
        List<Field> added = plan.get("patch").items().stream()
                .filter(step -> step.get("path").text().startsWith("/spec"))
                .toList();
        page.paragraph(added.isEmpty() ? "Defaults to be added: none" : "Defaults to be added:");
        added.forEach(step -> printDefault(
                step.get("path")
                        .text()
                        .substring(1)
                        .replaceAll("/(\\d+)", "[$1]")
                        .replace('/', '.'),
                step.get("value")));
    }

    private void printDefault(String path, Field value) {
        if (value.json().isObject()) {
            value.entries().forEach((key, member) -> printDefault(path + "." + key, member));
        } else {
            page.line("  " + path + ": " + (value.json().isArray() ? Json.write(value.json()) : value.text()));
        }
    }

    private void printProbes() {
        Table table = new Table("CONTAINER", "PROBE", "EVERY", "TIMEOUT", "MEANING");
        for (Field workload : workloads()) {
            for (Field container : workload.get("containers").items()) {
                for (Field probe : container.get("probes").items()) {
                    table.row(
                            name(workload) + "/" + container.get("name").text(),
                            probe.get("type").text(),
                            Timeline.words(probe.get("periodSeconds").intOr(0)),
                            Timeline.words(probe.get("timeoutSeconds").intOr(0)),
                            probe.get("meaning").text());
                }
            }
        }
        page.table(table);
    }

    private void printFindings() {
        for (Field finding : plan.get("findings").items()) {
            page.paragraph(String.format(
                    "%s: %s: %s. %s. [%s]",
                    finding.get("severity").text(),
                    finding.get("field").text(),
                    finding.get("message").text(),
                    finding.get("fix").text(),
                    finding.get("rule").text()));
        }
    }

    private List<Field> workloads() {
        return plan.get("workloads").items();
    }

    private static String name(Field workload) {
        return workload.get("component").text();
    }
}
