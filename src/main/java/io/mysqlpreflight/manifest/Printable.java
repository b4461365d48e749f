package io.mysqlpreflight.manifest;

/** Makes users' text safe to show in a header, a log line or a terminal. */
public final class Printable {

    private static final String ELLIPSIS = "...";

    private Printable() {}

    /** Spells out every character that would break the line, move the cursor or reorder the text. */
    public static String oneLine(String text) {
        if (isPlainAscii(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> safe.append(isUnsafe(c) ? spelled(c) : Character.toString(c)));
        return safe.toString();
    }

    private static boolean isPlainAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** One line of at most this many characters. The middle goes, since a path or a sentence needs both its ends. */
    public static String oneLine(String text, int max) {
        return clip(oneLine(clip(text, max)), max);
    }

    private static String clip(String text, int max) {
        if (text.length() <= max) {
            return text;
        }
        int half = (max - ELLIPSIS.length()) / 2;
        int headEnd = Character.isLowSurrogate(text.charAt(half)) ? half - 1 : half;
        int tailStart = text.length() - half;
        tailStart += Character.isLowSurrogate(text.charAt(tailStart)) ? 1 : 0;
        return text.substring(0, headEnd) + ELLIPSIS + text.substring(tailStart);
    }

    private static boolean isUnsafe(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }

    private static String spelled(int c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u%04x".formatted(c);
        };
    }
}
