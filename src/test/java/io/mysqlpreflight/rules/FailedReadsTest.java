package io.mysqlpreflight.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.testing.FailingState;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every row of the rules' tables, with each of its reads failing in turn, and then all of them. */
class FailedReadsTest {

    /** The verdict on a row when all is known, and when something is not. */
    private record Trial(String title, Verdict whole, Verdict partial) {}

    private static final List<Trial> TRIALS =
            RuleRow.all().stream().flatMap(FailedReadsTest::trialsOf).toList();

    @Test
    void aFailedReadNeverAddsADenial() {
        for (Trial trial : TRIALS) {
            assertThat(denials(trial.partial())).as(trial.title()).isSubsetOf(denials(trial.whole()));
        }
    }

    @Test
    void aRuleWhoseFindingsAFailedReadChangesIsNotChecked() {
        for (Trial trial : TRIALS) {
            assertThat(rulesThatDiffer(trial.whole().findings(), trial.partial().findings()))
                    .as(trial.title())
                    .isSubsetOf(trial.partial().unchecked().stream()
                            .map(Unchecked::rule)
                            .toList());
        }
    }

    private static Stream<Trial> trialsOf(RuleRow row) {
        Set<String> reads = new TreeSet<>();
        Verdict whole = verdict(row, read -> {
            reads.add(read);
            return false;
        });
        return Stream.concat(
                reads.stream()
                        .map(read -> new Trial(row.title() + ", without " + read, whole, verdict(row, read::equals))),
                Stream.of(new Trial(row.title(), whole, verdict(row, read -> true))));
    }

    private static Verdict verdict(RuleRow row, Predicate<String> fails) {
        return row.engine().validate(row.request(), new FailingState(row.state(UnaryOperator.identity()), fails));
    }

    private static List<String> denials(Verdict verdict) {
        return verdict.findings().stream()
                .filter(Finding::denies)
                .map(finding -> finding.rule() + " at " + finding.field())
                .toList();
    }

    private static List<String> rulesThatDiffer(List<Finding> some, List<Finding> others) {
        return Stream.concat(some.stream(), others.stream())
                .filter(finding -> !(some.contains(finding) && others.contains(finding)))
                .map(Finding::rule)
                .toList();
    }
}
