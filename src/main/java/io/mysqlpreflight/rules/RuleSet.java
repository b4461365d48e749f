package io.mysqlpreflight.rules;

import io.mysqlpreflight.model.Backup;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.Restore;
import io.mysqlpreflight.model.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Rules, sorted by the kind of subject that they judge. */
public record RuleSet(
        List<Rule<? super Database>> databases,
        List<Rule<? super Backup>> backups,
        List<Rule<? super Restore>> restores) {

    public static final RuleSet EMPTY = new RuleSet(List.of(), List.of(), List.of());

    public static RuleSet forDatabases(List<? extends Rule<? super Database>> rules) {
        return new RuleSet(List.copyOf(rules), List.of(), List.of());
    }

    public static RuleSet forBackups(List<? extends Rule<? super Backup>> rules) {
        return new RuleSet(List.of(), List.copyOf(rules), List.of());
    }

    public static RuleSet forRestores(List<? extends Rule<? super Restore>> rules) {
        return new RuleSet(List.of(), List.of(), List.copyOf(rules));
    }

    public static RuleSet forEveryKind(List<? extends Rule<Subject>> rules) {
        return union(forDatabases(rules), forBackups(rules), forRestores(rules));
    }

    public static RuleSet union(RuleSet... sets) {
        List<Rule<? super Database>> databases = new ArrayList<>();
        List<Rule<? super Backup>> backups = new ArrayList<>();
        List<Rule<? super Restore>> restores = new ArrayList<>();
        for (RuleSet set : sets) {
            databases.addAll(set.databases);
            backups.addAll(set.backups);
            restores.addAll(set.restores);
        }
        return new RuleSet(List.copyOf(databases), List.copyOf(backups), List.copyOf(restores));
    }

    public RuleSet where(Predicate<RuleInfo> chosen) {
        return new RuleSet(among(databases, chosen), among(backups, chosen), among(restores, chosen));
    }

    private static <R extends Rule<?>> List<R> among(List<R> rules, Predicate<RuleInfo> chosen) {
        return rules.stream().filter(rule -> chosen.test(rule.info())).toList();
    }

    public List<RuleInfo> infos() {
        List<RuleInfo> infos = new ArrayList<>();
        databases.forEach(rule -> infos.add(rule.info()));
        backups.forEach(rule -> infos.add(rule.info()));
        restores.forEach(rule -> infos.add(rule.info()));
        return infos;
    }
}
