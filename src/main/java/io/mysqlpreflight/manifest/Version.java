package io.mysqlpreflight.manifest;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A version of an operator, of MySQL or of Kubernetes. */
public record Version(int major, int minor, int patch) implements Comparable<Version> {

    private static final Pattern FORM = Pattern.compile("v?(\\d{1,6})\\.(\\d{1,6})(?:\\.(\\d{1,6}))?(?:[-+_.].*)?");

    private static final TextCache<Optional<Version>> PARSED = new TextCache<>(Version::read);

    /** Reads {@code 1.19}, {@code v1.31.2-gke.1} or {@code 8.0.42-33.1}, leaving out the suffix. */
    public static Optional<Version> parse(String text) {
        return PARSED.get(text);
    }

    private static Optional<Version> read(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            return Optional.empty();
        }
        int patch = form.group(3) == null ? 0 : Integer.parseInt(form.group(3));
        return Optional.of(new Version(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)), patch));
    }

    /** Reads a version that is part of the program. */
    public static Version of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("not a version: " + text));
    }

    public boolean atLeast(int otherMajor, int otherMinor) {
        return major > otherMajor || (major == otherMajor && minor >= otherMinor);
    }

    public boolean atLeast(Version other) {
        return compareTo(other) >= 0;
    }

    public boolean before(int otherMajor, int otherMinor) {
        return !atLeast(otherMajor, otherMinor);
    }

    public boolean before(Version other) {
        return !atLeast(other);
    }

    /** The same for an image's tag: one such as {@code 8.0} reads as patch 0, but floats to the newest patch. */
    public boolean asTagBefore(Version other) {
        return before(other) && !(patch == 0 && sameSeries(other));
    }

    public boolean sameSeries(Version other) {
        return major == other.major && minor == other.minor;
    }

    /** The first two numbers: {@code 8.0}. */
    public String series() {
        return major + "." + minor;
    }

    @Override
    public int compareTo(Version other) {
        if (major != other.major) {
            return Integer.compare(major, other.major);
        }
        return minor != other.minor ? Integer.compare(minor, other.minor) : Integer.compare(patch, other.patch);
    }

    @Override
    public String toString() {
        return series() + "." + patch;
    }
}
