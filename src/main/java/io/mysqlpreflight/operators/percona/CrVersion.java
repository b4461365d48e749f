package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Release;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code spec.crVersion}, which selects the behaviour of an earlier release. */
public final class CrVersion {

    /** What the operators' parser accepts, which includes a lone major number. */
    private static final Pattern FORM = Pattern.compile(
            "v?(\\d{1,6})(?:\\.(\\d{1,6}))?(?:\\.(\\d{1,6}))?(?:\\.\\d+){0,9}(?:[-+~A-Za-z][-+~.\\w]*)?");

    private static final TextCache<Optional<Version>> PARSED = new TextCache<>(CrVersion::read);

    private CrVersion() {}

    /** The version that the operator acts on; it fills in its own where none is written. */
    public static Version of(Manifest cluster, Release release) {
        return parse(cluster.spec().get("crVersion").text()).orElse(release.version());
    }

    public static Optional<Version> parse(String text) {
        return PARSED.get(text);
    }

    private static Optional<Version> read(String text) {
        Matcher form = FORM.matcher(text);
        return form.matches()
                ? Optional.of(new Version(number(form.group(1)), number(form.group(2)), number(form.group(3))))
                : Optional.empty();
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
