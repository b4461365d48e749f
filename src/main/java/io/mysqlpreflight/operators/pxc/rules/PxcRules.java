package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.Identity;
import io.mysqlpreflight.operators.percona.CrVersionInvalid;
import io.mysqlpreflight.operators.percona.CrVersionSkew;
import io.mysqlpreflight.operators.percona.DataNotDurable;
import io.mysqlpreflight.operators.percona.FinalizerUnknown;
import io.mysqlpreflight.operators.percona.LeftoverVolume;
import io.mysqlpreflight.operators.percona.NamespaceUnwatched;
import io.mysqlpreflight.operators.percona.SpreadLost;
import io.mysqlpreflight.operators.percona.TemplateInvalid;
import io.mysqlpreflight.operators.pxc.Components;
import io.mysqlpreflight.operators.pxc.PxcCluster;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;

/** The rules for a PerconaXtraDBCluster. */
public final class PxcRules {

    private static final List<String> BARE_FINALIZERS =
            List.of("delete-pxc-pods-in-order", "delete-pxc-pvc", "delete-proxysql-pvc", "delete-ssl");

    private static final List<String> FINALIZERS =
            BARE_FINALIZERS.stream().map(name -> "percona.com/" + name).toList();

    private PxcRules() {}

    public static RuleSet all(Identity operator) {
        return RuleSet.forDatabases(List.<Rule<Database>>of(
                new CrVersionInvalid(),
                new CrVersionSkew(operator.releases()),
                new NamespaceUnwatched(operator),
                new TemplateInvalid(
                        database -> PxcCluster.of(database).blocks(), block -> block.at("resources.limits.memory")),
                new SpreadLost(Components::spreads),
                new FinalizerUnknown(PxcRules::finalizers),
                new DataNotDurable(),
                new NameTooLong(),
                new RequiredField(),
                new ProxyChoice(),
                new ProxySwitched(),
                new SizeUnsafe(),
                new SizeReplaced(),
                new TlsFlagMissing(),
                new TlsOff(),
                new TlsToggled(),
                new TlsSecretIncomplete(),
                new CertificateValidity(),
                new CertificateUntrusted(),
                new IssuerAcme(),
                new PullSecretPartial(),
                new BinlogStorage(),
                new BinlogsUnusable(),
                new ChannelInvalid(),
                new ChannelIdle(),
                new DuplicateEntry(),
                new UserSkipped(),
                new UserSqlInvalid(),
                new PasswordUnusable(),
                new PmmIdle(),
                new KeyringMissing(),
                new SettingIgnored(),
                new SettingTooNew(),
                new ProbesIgnored(),
                new SwitchMissing(),
                new SidecarDropped(),
                new SidecarClaimsChanged(),
                new ConfigurationShadowed(),
                new ConfigurationUnreadable(),
                new ConfigurationConflicts(),
                new GaleraOption(),
                new ProviderOptions(),
                new OptionUnsupported(),
                new MemoryUntuned(),
                new ProxyConfigurationPartial(),
                new FilesNotWritable(),
                new SeriesUnsupported(),
                new ImageArchitecture(),
                new ImageForeign(),
                new ImageOtherRelease(),
                new UpgradeOptions(),
                new LeftoverVolume()));
    }

    private static List<String> finalizers(Release release) {
        if (release.atLeast(1, 18)) {
            return FINALIZERS;
        }
        List<String> names = new ArrayList<>(BARE_FINALIZERS);
        if (release.atLeast(1, 15)) {
            names.addAll(FINALIZERS);
        } else if (release.before(1, 12)) {
            names.remove("delete-ssl");
        }
        return names;
    }
}
