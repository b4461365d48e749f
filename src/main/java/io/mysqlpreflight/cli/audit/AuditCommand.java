package io.mysqlpreflight.cli.audit;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.cli.options.EngineOptions;
import io.mysqlpreflight.cli.options.KubeconfigOptions;
import io.mysqlpreflight.cli.options.StateOptions;
import io.mysqlpreflight.cli.options.Target;
import io.mysqlpreflight.cli.report.Report;
import io.mysqlpreflight.cli.report.ReportOptions;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.yaml.Location;
import io.mysqlpreflight.manifest.yaml.ReadError;
import io.mysqlpreflight.operators.Operator;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = {
            "Judges the clusters that already run, and whether their newest backups would restore. Writes nothing.",
            "With --operator-version or --kube-version it reports only what would newly break on that version."
        })
public final class AuditCommand implements Callable<Integer> {

    private static final Pattern AGE = Pattern.compile("(\\d{1,5})([hd])");

    private final Console console;

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NS",
            description = "The namespace to audit (default: the context's).")
    private @Nullable String namespace;

    @Option(
            names = {"-A", "--all-namespaces"},
            description = "Audit every namespace.")
    private boolean allNamespaces;

    @Option(
            names = "--max-backup-age",
            paramLabel = "AGE",
            description = "A backup older than this, such as 26h, is stale (default: ${DEFAULT-VALUE}).")
    private String maxBackupAge = "8d";

    @Mixin
    private ReportOptions output = new ReportOptions();

    @Mixin
    private KubeconfigOptions kubeconfig = new KubeconfigOptions();

    @Mixin
    private StateOptions state = new StateOptions();

    @Mixin
    private EngineOptions engine = new EngineOptions();

    public AuditCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (allNamespaces && namespace != null) {
            throw new IOException("give --namespace or --all-namespaces, not both");
        }
        if (state.hasFiles() && kubeconfig.isGiven()) {
            throw new IOException(
                    "--state takes the place of the cluster, so --kubeconfig and --context do not go with it");
        }
        BiFunction<Manifest, ClusterState, Assessment> judge = judge();
        Optional<String> given = Optional.ofNullable(namespace).filter(name -> !name.isEmpty());
        try (Target target = state.hasFiles() ? Target.ofFiles(state, given) : kubeconfig.connect()) {
            String scope = allNamespaces ? ClusterState.ALL_NAMESPACES : given.orElse(target.namespace());
            List<ReadError> errors = new ArrayList<>();
            List<Manifest> clusters = clustersIn(scope, target.views().get(), errors);
            announce(clusters.size(), scope);

            Progress progress = new Progress(clusters.size(), console.err(), Clock.systemUTC());
            List<Assessment> assessments = new ArrayList<>();
            for (Manifest cluster : clusters) {
                assessments.add(judge.apply(cluster, target.views().get()));
                progress.step();
            }
            Report report = new Report(
                    assessments.stream().map(Assessment::result).toList(),
                    errors,
                    0,
                    output.failOn(),
                    AuditTable.of(assessments, state.givenVersions(), Instant.now()));
            output.print(report, console);
            return output.exitCode(report);
        }
    }

    private BiFunction<Manifest, ClusterState, Assessment> judge() throws IOException {
        Auditor today = new Auditor(engine.engine(), maxBackupAge());
        if (state.givenVersions().isEmpty()) {
            return today::assess;
        }
        Auditor upgraded = new Auditor(today.engine().withReleases(state.releases()), today.maxBackupAge());
        UnaryOperator<ClusterState> version = state.kubernetesVersion();
        return (cluster, view) -> upgraded.assess(cluster, version.apply(view)).newSince(today.assess(cluster, view));
    }

    private Duration maxBackupAge() throws IOException {
        Matcher age = AGE.matcher(maxBackupAge);
        if (!age.matches()) {
            throw new IOException("--max-backup-age: \"" + maxBackupAge + "\" is not an age such as 26h or 8d");
        }
        long amount = Long.parseLong(age.group(1));
        return age.group(2).equals("d") ? Duration.ofDays(amount) : Duration.ofHours(amount);
    }

    private List<Manifest> clustersIn(String scope, ClusterState view, List<ReadError> errors) {
        List<Manifest> clusters = new ArrayList<>();
        for (Operator operator : Catalogue.operators()) {
            Kind kind = operator.identity().cluster();
            Lookup<List<Manifest>> listed = view.list(kind, scope).ifFound(clusters::addAll);
            if (!state.hasFiles()) {
                listed.ifUnknown(reason -> errors.add(new ReadError(Location.wholeFile(kind.resource()), reason)));
            }
        }
        clusters.removeIf(Manifest::isTerminating);
        clusters.sort(Comparator.comparing(Manifest::namespace).thenComparing(Manifest::name));
        return clusters;
    }

    private void announce(int clusters, String scope) {
        String where = allNamespaces ? "all namespaces" : "namespace " + Console.safe(scope);
        String upgrade = state.givenVersions().isEmpty()
                ? ""
                : " for what would newly break on " + Console.safe(state.givenVersions());
        String hint = clusters == 0 && !allNamespaces ? " Add -A for all namespaces." : "";
        console.err().println("Auditing " + Report.count(clusters, "cluster") + " in " + where + upgrade + "." + hint);
    }
}
