package io.mysqlpreflight.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.testing.FailingState;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Every row of the rules' tables, with each of its reads failing in turn, and then all of them. */
class FailedReadsTest {

    @Test
    void aFailedReadNeverAddsADenial() {
        for (RuleRow row : RuleRow.all()) {
            Set<String> reads = new TreeSet<>();
            List<String> withAllKnown = denials(row, read -> {
                reads.add(read);
                return false;
            });

            for (String read : reads) {
                assertThat(denials(row, read::equals))
                        .as("%s, without %s", row.title(), read)
                        .isSubsetOf(withAllKnown);
            }
            assertThat(denials(row, read -> true)).as(row.title()).isSubsetOf(withAllKnown);
        }
    }

    private static List<String> denials(RuleRow row, Predicate<String> fails) {
        Verdict verdict =
                row.engine().validate(row.request(), new FailingState(row.state(UnaryOperator.identity()), fails));
        return verdict.findings().stream()
                .filter(Finding::denies)
                .map(finding -> finding.rule() + " at " + finding.field())
                .toList();
    }
}
