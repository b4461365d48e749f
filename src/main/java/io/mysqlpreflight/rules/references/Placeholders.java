package io.mysqlpreflight.rules.references;

import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.model.Storage;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises the stand-ins of the vendors' samples, and variables that no tool filled in. */
public final class Placeholders {

    private static final List<String> MARKS = List.of(
            "BUCKET-NAME",
            "BUCKET_NAME",
            "CONTAINER-NAME",
            "CONTAINER_NAME",
            "REPLACE-WITH",
            "REPLACE_WITH",
            "//accountName.",
            "${",
            "{{");
    private static final Pattern FORMS = Pattern.compile("-HERE\\b|<[\\w -]{1,64}>");
    private static final TextCache<Boolean> ANSWERS = new TextCache<>(Placeholders::matches);

    private Placeholders() {}

    /** For text from a manifest, never from a Secret. */
    public static boolean isOne(String text) {
        return ANSWERS.get(text);
    }

    private static boolean matches(String text) {
        return MARKS.stream().anyMatch(text::contains) || FORMS.matcher(text).find();
    }

    /** A storage that nothing uses and that still has the sample's bucket is not one kept for manual backups. */
    static boolean isLeftover(Storage storage) {
        return !storage.inUse() && isOne(storage.bucket().text());
    }
}
