package io.mysqlpreflight.engine;

import io.mysqlpreflight.defaults.DefaultSettings;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.Map;
import java.util.Set;

/**
 * What a platform team decides; see {@link PolicyReader} for the file.
 *
 * @param fixedFleet whether no node will arrive, which makes a shortage of them certain
 * @param exemptUsers API server user names whose writes are never reviewed
 */
public record Policy(
        Mode mode,
        Map<String, Mode> namespaces,
        Map<String, Action> rules,
        boolean allowSkipAnnotation,
        boolean fixedFleet,
        Set<String> exemptUsers,
        DefaultSettings defaults) {

    public static final Policy STANDARD =
            new Policy(Mode.ENFORCE, Map.of(), Map.of(), true, false, Set.of(), DefaultSettings.STANDARD);

    /** What a rule's findings do. */
    public enum Action {
        OFF,
        WARN,
        DENY
    }

    public Mode modeIn(String namespace) {
        return namespaces.getOrDefault(namespace, mode);
    }

    Action actionFor(RuleInfo rule) {
        boolean denies =
                rule.severity() == Severity.DENY || (fixedFleet && rule.id().startsWith("capacity."));
        return rules.getOrDefault(rule.id(), denies ? Action.DENY : Action.WARN);
    }
}
