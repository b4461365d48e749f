package io.mysqlpreflight.manifest;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An amount of a resource, read and rounded as Kubernetes does. */
public final class Quantity implements Comparable<Quantity> {

    public static final long MIB = 1L << 20;
    public static final long GIB = 1L << 30;

    private static final int MAX_LENGTH = 64;
    private static final int MAX_EXPONENT = 100;
    private static final Pattern FORM =
            Pattern.compile("([+-]?(?:\\d+\\.?\\d*|\\.\\d+))([eE][+-]?\\d+|[KMGTPE]i|[numkMGTPE]?)");
    private static final BigDecimal MAX_LONG = BigDecimal.valueOf(Long.MAX_VALUE);
    private static final TextCache<Optional<Quantity>> PARSED = new TextCache<>(Quantity::read);

    public static final Quantity ZERO = of(0);

    private final BigDecimal amount;
    private final long units;
    private final long millis;
    private final String suffix;
    private final String text;

    private Quantity(BigDecimal amount, String suffix, String text) {
        this.amount = amount;
        this.units = roundUp(amount);
        this.millis = roundUp(amount.scaleByPowerOfTen(3));
        this.suffix = suffix;
        this.text = text;
    }

    public static Quantity of(long units) {
        return new Quantity(BigDecimal.valueOf(units), "", Long.toString(units));
    }

    public static Optional<Quantity> parse(String text) {
        return PARSED.get(text);
    }

    private static Optional<Quantity> read(String text) {
        if (text.isEmpty() || text.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            return Optional.empty();
        }
        String suffix = form.group(2);
        return Optional.of(new Quantity(scale(new BigDecimal(form.group(1)), suffix), suffix, text));
    }

    private static BigDecimal scale(BigDecimal number, String suffix) {
        if (suffix.isEmpty()) {
            return number;
        }
        if (suffix.endsWith("i")) {
            return number.multiply(BigDecimal.valueOf(1L << (10 * ("KMGTPE".indexOf(suffix.charAt(0)) + 1))));
        }
        if (suffix.length() == 1) {
            return number.scaleByPowerOfTen(3 * ("num kMGTPE".indexOf(suffix) - 3));
        }
        // Anything past the clamp saturates or rounds up alike, and 1e999999999 must not be expanded.
        double exponent = Double.parseDouble(suffix.substring(1));
        return number.scaleByPowerOfTen((int) Math.max(-MAX_EXPONENT, Math.min(MAX_EXPONENT, exponent)));
    }

    /** Whole units, such as bytes, rounded up; saturates at the ends of {@code long}. */
    public long units() {
        return units;
    }

    /** Thousandths, such as millicores, rounded up; saturates at the ends of {@code long}. */
    public long millis() {
        return millis;
    }

    private static long roundUp(BigDecimal value) {
        return value.abs().compareTo(MAX_LONG) >= 0
                ? value.signum() * Long.MAX_VALUE
                : value.setScale(0, RoundingMode.UP).longValue();
    }

    /** The unit as written: {@code Gi}, {@code m}, or {@code ""}. */
    public String suffix() {
        return suffix;
    }

    public boolean isAbove(Quantity other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Quantity other) {
        return amount.compareTo(other.amount);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity quantity && compareTo(quantity) == 0;
    }

    @Override
    public int hashCode() {
        return amount.stripTrailingZeros().hashCode();
    }

    /** As the user wrote it. */
    @Override
    public String toString() {
        return text;
    }
}
