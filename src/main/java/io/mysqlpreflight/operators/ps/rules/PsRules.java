package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.Identity;
import io.mysqlpreflight.operators.percona.CrVersionInvalid;
import io.mysqlpreflight.operators.percona.CrVersionSkew;
import io.mysqlpreflight.operators.percona.DataNotDurable;
import io.mysqlpreflight.operators.percona.FinalizerUnknown;
import io.mysqlpreflight.operators.percona.LeftoverVolume;
import io.mysqlpreflight.operators.percona.NamespaceUnwatched;
import io.mysqlpreflight.operators.percona.Spread;
import io.mysqlpreflight.operators.percona.SpreadLost;
import io.mysqlpreflight.operators.percona.TemplateInvalid;
import io.mysqlpreflight.operators.ps.Part;
import io.mysqlpreflight.operators.ps.PsCluster;
import io.mysqlpreflight.rules.RuleSet;
import java.util.List;

/** This operator's own rules for clusters. */
public final class PsRules {

    private static final List<String> FINALIZERS =
            List.of("percona.com/delete-mysql-pods-in-order", "percona.com/delete-mysql-pvc", "percona.com/delete-ssl");

    private PsRules() {}

    public static RuleSet all(Identity operator) {
        return RuleSet.union(
                sharedWithPxc(operator),
                rejected(),
                failing(),
                updates(),
                RuleSet.forDatabases(List.of(
                        new SettingIgnored(),
                        new SettingInactive(),
                        new LabelOverridden(),
                        new CertificateNotIssued())));
    }

    private static RuleSet sharedWithPxc(Identity operator) {
        return RuleSet.forDatabases(List.of(
                new CrVersionInvalid(),
                new CrVersionSkew(operator.releases()),
                new NamespaceUnwatched(operator),
                new LeftoverVolume(),
                new DataNotDurable(),
                new FinalizerUnknown(release -> FINALIZERS),
                new SpreadLost(PsRules::spreads),
                new TemplateInvalid(PsRules::templated, PsCluster::memoryOf)));
    }

    private static RuleSet rejected() {
        return RuleSet.forDatabases(List.of(
                new TopologyUnsafe(),
                new KeyRequiredByCrd(),
                new SettingRequired(),
                new VolumeSpecInvalid(),
                new AutoscalingUnusable(),
                new BootstrapVariableInvalid(),
                new OrchestratorConfiguration(),
                new UsersSecretRejected()));
    }

    private static RuleSet failing() {
        return RuleSet.forDatabases(List.of(
                new NameUnsupported(),
                new SeriesUnsupported(),
                new ImageMismatch(),
                new InitImageOutdated(),
                new SecurityContextBreaksPod(),
                new StartupProbeKillsClone(),
                new TuningDisturbed(),
                new OptionOwned(),
                new NoWritableServer(),
                new PasswordUnusable(),
                new VaultFormat(),
                new HaproxyConfiguration(),
                new RouterConfiguration(),
                new PmmUnusable(),
                new ScheduledBackupsFail(),
                new PitrIncomplete()));
    }

    private static RuleSet updates() {
        return RuleSet.forDatabases(List.of(
                new ClusterTypeChanged(),
                new ProxySwitched(),
                new AutoRecoveryOff(),
                new VaultChanged(),
                new ScheduleTypeChanged(),
                new PitrLabelsChanged()));
    }

    private static List<Spread> spreads(Database database) {
        PsCluster cluster = PsCluster.of(database);
        return Part.runningIn(cluster).stream()
                .filter(part -> part.block(cluster).get("affinity").isPresent())
                .map(part -> part.spread(part.component(cluster)))
                .toList();
    }

    private static List<Field> templated(Database database) {
        PsCluster cluster = PsCluster.of(database);
        return Part.runningIn(cluster).stream()
                .filter(part -> part == Part.MYSQL || part.isProxy())
                .map(part -> part.block(cluster))
                .toList();
    }
}
