package io.mysqlpreflight.cli.report;

import io.mysqlpreflight.cli.console.Table;
import io.mysqlpreflight.manifest.yaml.ReadError;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import java.util.List;
import java.util.Optional;

/**
 * Everything that a run has to say.
 *
 * @param passedOver how many documents were not MySQL objects
 * @param failOn the mildest finding that fails the run
 * @param overview a table that text output ends with
 */
public record Report(
        List<Result> results, List<ReadError> errors, int passedOver, Severity failOn, Optional<Table> overview) {

    boolean fails(Finding finding) {
        return finding.severity().compareTo(failOn) <= 0;
    }

    boolean fails(Result result) {
        return result.findings().stream().anyMatch(this::fails);
    }

    /** Says how much was checked, so that nothing checked is not mistaken for nothing wrong. */
    public String summary() {
        long denied = results.stream().filter(result -> !result.allowed()).count();
        long clean =
                results.stream().filter(result -> result.findings().isEmpty()).count();
        String summary = results.isEmpty()
                ? "Checked 0 MySQL objects: none was found."
                : "Checked " + count(results.size(), "MySQL object") + ": " + denied + " denied, "
                        + (results.size() - denied - clean) + " with warnings, " + clean + " clean.";
        if (passedOver > 0) {
            summary += " Passed over " + count(passedOver, "other document") + ".";
        }
        return errors.isEmpty() ? summary : summary + " " + count(errors.size(), "input") + " could not be read.";
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
