package io.mysqlpreflight.cli.report;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.manifest.Printable;
import io.mysqlpreflight.manifest.yaml.Excerpt;
import io.mysqlpreflight.manifest.yaml.Location;
import io.mysqlpreflight.manifest.yaml.ReadError;
import io.mysqlpreflight.model.Finding;
import java.io.PrintWriter;
import java.util.Optional;

/** {@code --output github}: workflow commands, which GitHub Actions shows on the lines of a pull request. */
final class GithubFormat {

    private GithubFormat() {}

    static void print(Report report, PrintWriter out) {
        for (ReadError error : report.errors()) {
            out.println(command("error", Optional.of(error.location()), "Cannot be read", error.cause()));
        }
        for (Result result : report.results()) {
            for (Finding finding : result.findings()) {
                out.println(command(
                        report.fails(finding) ? "error" : "warning",
                        result.locate(finding).map(Excerpt::location),
                        result.title(),
                        finding.toString()));
            }
        }
        // Plain lines stay in the log, and do not clutter every pull request.
        Gap.in(report)
                .forEach(gap -> out.println("Not checked: " + Console.safe(gap.reason()) + " (" + gap.which() + ")"));
    }

    private static String command(String level, Optional<Location> location, String title, String message) {
        return "::" + level + " " + location.map(GithubFormat::properties).orElse("") + "title=" + property(title)
                + "::" + data(message);
    }

    private static String properties(Location location) {
        String file = "file=" + property(RepositoryPath.of(location.file())) + ",";
        return location.hasLine() ? file + "line=" + location.line() + ",col=" + location.column() + "," : file;
    }

    private static String data(String text) {
        return Printable.oneLine(text).replace("%", "%25");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
