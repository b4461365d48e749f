package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The API server refuses these itself; the rule brings the same answer to a pipeline that has none. */
final class InvalidValue implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.denying(
            "schema.invalid-value",
            "A required field is missing, or a value is outside the choices, the range or the pattern in the CRD.",
            "The API server refuses the object when it is applied.",
            "Give the field a value that the CRD allows.");

    private static final TextCache<Pattern> PATTERNS = new TextCache<>(Pattern::compile);

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        if (out.known(Definition.of(subject.manifest(), context))
                .filter(Definition::isEnforced)
                .isEmpty()) {
            return;
        }
        for (Survey.Constrained value : Survey.of(subject, context).constrained()) {
            checkRequired(value.field(), value.by().required(), out);
            checkChoice(value.field(), value.by().choices(), out);
            checkRange(value.field(), value.by().minimum(), value.by().maximum(), out);
            checkPattern(value.field(), value.by().pattern(), out);
        }
    }

    private static void checkRequired(Field object, List<String> required, Findings out) {
        for (String key : required) {
            if (object.get(key).isAbsent()) {
                out.at(object.get(key))
                        .problem("the CRD requires %s, so the API server refuses the object", key)
                        .fix("Add it");
            }
        }
    }

    private static void checkChoice(Field field, JsonNode choices, Findings out) {
        if (!choices.isEmpty() && choices.valueStream().noneMatch(choice -> Json.same(choice, field.json()))) {
            out.at(field)
                    .problem("the CRD does not allow \"%s\", so the API server refuses the object", field.text())
                    .fix("Use one of %s", String.join(", ", Field.root(choices).texts()));
        }
    }

    private static void checkPattern(Field field, String pattern, Findings out) {
        // Java gives Go's named classes, such as [[:alpha:]], another meaning.
        if (pattern.isEmpty() || pattern.contains("[:")) {
            return;
        }
        try {
            if (!PATTERNS.get(pattern).matcher(field.text()).find()) {
                out.at(field)
                        .problem("the CRD does not allow \"%s\", so the API server refuses the object", field.text())
                        .fix("Write a value that matches %s", pattern);
            }
        } catch (PatternSyntaxException onlyInGo) {
            out.skipped("the CRD's pattern for " + field + " cannot be read");
        }
    }

    private static void checkRange(Field field, JsonNode minimum, JsonNode maximum, Findings out) {
        if (!field.json().isNumber()) {
            return;
        }
        double value = field.json().doubleValue();
        boolean low = minimum.isNumber() && value < minimum.doubleValue();
        if (low || (maximum.isNumber() && value > maximum.doubleValue())) {
            out.at(field)
                    .problem("%s is outside the CRD's range, so the API server refuses the object", field.text())
                    .fix("Use %s %s", low ? "at least" : "at most", (low ? minimum : maximum).asText());
        }
    }
}
