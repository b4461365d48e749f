package io.mysqlpreflight.rules.references;

import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.model.Storage;
import java.util.regex.Pattern;

/** Recognises the stand-ins of the vendors' samples, and variables that no tool filled in. */
public final class Placeholders {

    private static final Pattern MARK = Pattern.compile(
            "(?:BUCKET|CONTAINER)[-_]NAME|REPLACE[-_]WITH|-HERE\\b|//accountName\\.|[${]\\{|<[\\w -]{1,64}>");
    private static final TextCache<Boolean> ANSWERS = new TextCache<>(MARK.asPredicate()::test);

    private Placeholders() {}

    /** For text from a manifest, never from a Secret. */
    public static boolean isOne(String text) {
        return ANSWERS.get(text);
    }

    /** A storage that nothing uses and that still has the sample's bucket is not one kept for manual backups. */
    static boolean isLeftover(Storage storage) {
        return !storage.inUse() && isOne(storage.bucket().text());
    }
}
