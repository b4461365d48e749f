package io.mysqlpreflight.rules;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import com.google.errorprone.annotations.FormatMethod;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.model.Unchecked;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** Where one rule reports. */
public final class Findings {

    private final Rule<?> rule;
    private final List<Report> reports;
    private final List<Unchecked> unchecked;

    /**
     * A finding, and what tells it from another when an object is updated.
     *
     * @param certain false for a finding that no setting may turn into a denial
     */
    public record Report(Finding finding, Field field, String subject, OptionalDouble magnitude, boolean certain) {}

    /** What the rule reports is appended to the lists. */
    public Findings(Rule<?> rule, List<Report> reports, List<Unchecked> unchecked) {
        this.rule = rule;
        this.reports = reports;
        this.unchecked = unchecked;
    }

    /** Begins a finding, which {@link Draft#fix} ends. */
    @CheckReturnValue
    public Draft at(Field field) {
        return new Draft(field);
    }

    /** Reports "not checked". */
    public void skipped(String reason) {
        Unchecked skip = new Unchecked(rule.info().id(), reason, false);
        if (!unchecked.contains(skip)) {
            unchecked.add(skip);
        }
    }

    /** The value if it was found. An unknown one is reported as "not checked"; an absent one is not reported. */
    public <T> Optional<T> known(Lookup<T> lookup) {
        lookup.whyUnknown().ifPresent(this::skipped);
        return lookup.value();
    }

    /** A finding being written. */
    public final class Draft {

        private final Field field;
        private String subject = "";
        private OptionalDouble magnitude = OptionalDouble.empty();
        private boolean certain = true;
        private String problem = "";

        private Draft(Field field) {
            this.field = field;
        }

        /** Tells apart findings at one field, so that an old one does not excuse a new one. */
        @CanIgnoreReturnValue
        public Draft subject(String what) {
            subject = what;
            return this;
        }

        /** How bad it is, larger being worse. Without this, any change of a scalar field counts as a new fault. */
        @CanIgnoreReturnValue
        public Draft magnitude(double badness) {
            magnitude = OptionalDouble.of(badness);
            return this;
        }

        /** Makes this finding a warning. */
        @CanIgnoreReturnValue
        public Draft likely() {
            return certainIf(false);
        }

        @CanIgnoreReturnValue
        public Draft certainIf(boolean condition) {
            certain &= condition;
            return this;
        }

        /** What is wrong and what follows; it continues the field's path, and has no final stop. */
        @FormatMethod
        @CheckReturnValue
        public Draft problem(String format, Object... arguments) {
            problem = String.format(Locale.ROOT, format, arguments);
            return this;
        }

        /** What to do, as an order with a capital and no final stop. Reports the finding. */
        @FormatMethod
        public void fix(String format, Object... arguments) {
            String fix = String.format(Locale.ROOT, format, arguments);
            Severity severity = certain ? rule.info().severity() : Severity.WARN;
            Finding finding = new Finding(rule.info().id(), severity, field.path(), problem, fix, Optional.empty());
            reports.add(new Report(finding, field, subject, magnitude, certain));
        }
    }
}
