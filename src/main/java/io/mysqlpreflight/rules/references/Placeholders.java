package io.mysqlpreflight.rules.references;

import java.util.List;
import java.util.regex.Pattern;

/** Recognises the stand-ins of the vendors' samples, and variables that no tool filled in. */
public final class Placeholders {

    private static final List<String> MARKS = List.of(
            "-HERE",
            "BUCKET-NAME",
            "BUCKET_NAME",
            "CONTAINER-NAME",
            "CONTAINER_NAME",
            "REPLACE-WITH",
            "REPLACE_WITH",
            "//accountName.",
            "${",
            "{{");
    private static final Pattern IN_ANGLE_BRACKETS = Pattern.compile("<[\\w -]{1,64}>");

    private Placeholders() {}

    public static boolean isOne(String text) {
        for (String mark : MARKS) {
            if (text.contains(mark)) {
                return true;
            }
        }
        return text.contains("<") && IN_ANGLE_BRACKETS.matcher(text).find();
    }
}
