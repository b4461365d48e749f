package io.mysqlpreflight.engine;

import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Release;
import io.mysqlpreflight.operators.Operator;
import io.mysqlpreflight.operators.innodb.InnoDbOperator;
import io.mysqlpreflight.operators.ps.PsOperator;
import io.mysqlpreflight.operators.pxc.PxcOperator;
import io.mysqlpreflight.rules.RuleInfo;
import io.mysqlpreflight.rules.RuleSet;
import io.mysqlpreflight.rules.backup.BackupRules;
import io.mysqlpreflight.rules.built.BuiltObjectRules;
import io.mysqlpreflight.rules.capacity.CapacityRules;
import io.mysqlpreflight.rules.mycnf.MyCnfRules;
import io.mysqlpreflight.rules.placement.PlacementRules;
import io.mysqlpreflight.rules.probes.ProbeRules;
import io.mysqlpreflight.rules.references.ReferenceRules;
import io.mysqlpreflight.rules.resources.ResourceRules;
import io.mysqlpreflight.rules.restore.RestoreRules;
import io.mysqlpreflight.rules.schedules.ScheduleRules;
import io.mysqlpreflight.rules.schema.SchemaRules;
import io.mysqlpreflight.rules.storages.StorageRules;
import io.mysqlpreflight.rules.updates.UpdateRules;
import io.mysqlpreflight.rules.versions.VersionRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Every operator and every rule. */
public final class Catalogue {

    private static final List<Operator> OPERATORS = List.of(new PxcOperator(), new InnoDbOperator(), new PsOperator());

    private static final int REMEMBERED_CHOICES = 256;

    private record Choice(Release release, Map<String, Policy.Action> actions) {}

    /** Loaded on first use, so that commands that need no rule start sooner. */
    private static final class Rules {

        static final RuleSet NEUTRAL = RuleSet.union(
                SchemaRules.all(),
                MyCnfRules.all(),
                VersionRules.all(),
                UpdateRules.all(),
                ScheduleRules.all(),
                StorageRules.all(),
                BuiltObjectRules.all(),
                ProbeRules.all(),
                RestoreRules.all(),
                BackupRules.all(),
                CapacityRules.all(),
                ResourceRules.all(),
                PlacementRules.all(),
                // Last, so that a Secret's read that hangs does not use up the deadline for the others.
                ReferenceRules.all());

        static final Map<String, RuleSet> BY_OPERATOR = byOperator();
        static final Map<String, RuleInfo> BY_ID = byId();
        static final Map<Choice, RuleSet> BY_CHOICE = new ConcurrentHashMap<>();

        private static Map<String, RuleSet> byOperator() {
            Map<String, RuleSet> sets = new LinkedHashMap<>();
            for (Operator operator : OPERATORS) {
                sets.put(
                        operator.id(),
                        RuleSet.union(
                                NEUTRAL, operator.rules(), operator.recovery().rules()));
            }
            return sets;
        }

        private static Map<String, RuleInfo> byId() {
            Map<String, RuleInfo> infos = new TreeMap<>();
            for (RuleSet set : BY_OPERATOR.values()) {
                for (RuleInfo info : set.infos()) {
                    RuleInfo other = infos.put(info.id(), info);
                    if (other != null && !other.equals(info)) {
                        throw new IllegalStateException("two rules have the id " + info.id());
                    }
                }
            }
            return infos;
        }
    }

    private Catalogue() {}

    public static List<Operator> operators() {
        return OPERATORS;
    }

    public static Optional<Operator> operator(String id) {
        return OPERATORS.stream().filter(operator -> operator.id().equals(id)).findFirst();
    }

    /** The operator whose cluster, backup or restore this is. */
    public static Optional<Operator> operatorOf(Manifest object) {
        for (Operator operator : OPERATORS) {
            if (operator.identity().kindOf(object).isPresent()) {
                return Optional.of(operator);
            }
        }
        return Optional.empty();
    }

    /** Whether a Deployment runs one of the operators; a cache need keep no others. */
    public static boolean runsAnOperator(Manifest deployment) {
        return OPERATORS.stream()
                .anyMatch(operator ->
                        operator.identity().installationIn(deployment).isPresent());
    }

    /** Sorted by id. */
    public static List<RuleInfo> rules() {
        return List.copyOf(Rules.BY_ID.values());
    }

    public static Optional<RuleInfo> rule(String id) {
        return Optional.ofNullable(Rules.BY_ID.get(id));
    }

    /** The rules that apply to a release, less those that the policy switches off. */
    static RuleSet rulesFor(Release release, Policy policy) {
        // A manifest can name any number of releases, so only so many choices are remembered.
        if (Rules.BY_CHOICE.size() > REMEMBERED_CHOICES) {
            Rules.BY_CHOICE.clear();
        }
        return Rules.BY_CHOICE.computeIfAbsent(new Choice(release, policy.rules()), Catalogue::choose);
    }

    private static RuleSet choose(Choice choice) {
        return Objects.requireNonNull(Rules.BY_OPERATOR.get(choice.release().operator()))
                .where(rule ->
                        rule.appliesTo(choice.release()) && choice.actions().get(rule.id()) != Policy.Action.OFF);
    }
}
