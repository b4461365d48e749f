package io.mysqlpreflight.cli.console;

import io.mysqlpreflight.manifest.Printable;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The streams of one run. Reports go to {@code out}; errors and progress go to {@code err}. */
public record Console(InputStream in, PrintWriter out, PrintWriter err, Palette palette) {

    /** Set by the launcher: Java 17 cannot tell a terminal on standard output when standard input is a pipe. */
    private static final String TERMINAL_PROPERTY = "mysql-preflight.terminal";

    public static Console system() {
        return of(
                System.in,
                new FileOutputStream(FileDescriptor.out), // System.out would swallow a failed write.
                System.err,
                Palette.choose(Boolean.getBoolean(TERMINAL_PROPERTY), System.getenv()));
    }

    public static Console of(InputStream in, OutputStream out, OutputStream err, Palette palette) {
        return new Console(in, writer(out, false), writer(err, true), palette);
    }

    private static PrintWriter writer(OutputStream stream, boolean flushEachLine) {
        return new PrintWriter(
                new BufferedWriter(new CommandGuard(new OutputStreamWriter(stream, StandardCharsets.UTF_8))),
                flushEachLine);
    }

    /** Makes users' text safe anywhere on a line: of a terminal, or of a CI log where {@code ::} starts a command. */
    public static String safe(String text) {
        String line = Printable.oneLine(text);
        return line.stripLeading().startsWith("::") ? line.replaceFirst(":", "\\\\u003a") : line;
    }

    public void error(String message) {
        err.println("error: " + safe(message));
    }
}
