package io.mysqlpreflight.cli.report;

import io.mysqlpreflight.cluster.files.FileState;
import io.mysqlpreflight.model.Unchecked;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One reason why rules were not checked, over a whole run. */
record Gap(String reason, Set<String> rules) {

    private static final int MOST_RULES_NAMED = 2;

    /** All kinds that the state lacks make one gap, the first, since they have one remedy. */
    static List<Gap> in(Report report) {
        Set<String> kinds = new TreeSet<>();
        Set<String> needingKinds = new TreeSet<>();
        Map<String, Set<String>> byReason = new LinkedHashMap<>();
        for (Result result : report.results()) {
            for (Unchecked rule : result.unchecked()) {
                if (rule.reason().startsWith(FileState.HOLDS_NO)) {
                    kinds.add(rule.reason().substring(FileState.HOLDS_NO.length()));
                    needingKinds.add(rule.rule());
                } else {
                    byReason.computeIfAbsent(rule.reason(), reason -> new TreeSet<>())
                            .add(rule.rule());
                }
            }
        }
        List<Gap> gaps = new ArrayList<>();
        if (!kinds.isEmpty()) {
            gaps.add(new Gap(FileState.HOLDS_NO + String.join(", ", kinds) + "; --state supplies them", needingKinds));
        }
        byReason.forEach((reason, rules) -> gaps.add(new Gap(reason, rules)));
        return gaps;
    }

    /** The rules by name if they are few, and else their number. */
    String which() {
        return rules.size() > MOST_RULES_NAMED ? rules.size() + " rules" : String.join(", ", rules);
    }
}
