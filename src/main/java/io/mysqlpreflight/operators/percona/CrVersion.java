package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.manifest.Manifest;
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

    private CrVersion() {}

    /** The version that the operator acts on; it fills in its own where none is written. */
    public static Version of(Manifest cluster, Release release) {
        return parse(cluster.spec().get("crVersion").text()).orElse(release.version());
    }

    public static Optional<Version> parse(String text) {
        // Many rules ask, and three plain numbers need no pattern.
        Optional<Version> plain = Version.parse(text);
        return plain.isPresent() && plain.get().toString().equals(text) ? plain : parseAnyForm(text);
    }

    private static Optional<Version> parseAnyForm(String text) {
        Matcher form = FORM.matcher(text);
        return form.matches()
                ? Optional.of(new Version(number(form.group(1)), number(form.group(2)), number(form.group(3))))
                : Optional.empty();
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
