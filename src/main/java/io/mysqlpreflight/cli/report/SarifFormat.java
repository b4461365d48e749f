package io.mysqlpreflight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.yaml.Location;
import io.mysqlpreflight.manifest.yaml.ReadError;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Severity;
import io.mysqlpreflight.rules.RuleInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** {@code --output sarif}: SARIF 2.1.0, for code scanning. */
final class SarifFormat {

    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private SarifFormat() {}

    static void print(Report report, PrintWriter out) throws IOException {
        JsonOutput.stream(
                json -> {
                    json.writeStartObject();
                    json.writeStringField("$schema", SCHEMA);
                    json.writeStringField("version", "2.1.0");
                    json.writeArrayFieldStart("runs");
                    writeRun(report, json);
                    json.writeEndArray();
                    json.writeEndObject();
                },
                out);
    }

    private static void writeRun(Report report, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeFieldName("tool");
        Json.write(tool(report), json);
        json.writeFieldName("invocations");
        Json.write(Json.array().add(invocation(report)), json);
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
        for (Result result : report.results()) {
            for (Finding finding : result.findings()) {
                Json.write(result(result, finding), json);
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static ObjectNode tool(Report report) {
        ObjectNode tool = Json.object();
        ArrayNode rules = tool.putObject("driver")
                .put("name", Product.NAME)
                .put("version", Product.version())
                .putArray("rules");
        report.results().stream()
                .flatMap(result -> result.findings().stream())
                .map(Finding::rule)
                .distinct()
                .sorted()
                .flatMap(id -> RuleBook.rule(id).stream())
                .forEach(rule -> rules.add(rule(rule)));
        return tool;
    }

    private static ObjectNode rule(RuleInfo rule) {
        ObjectNode json = Json.object().put("id", rule.id());
        json.set("shortDescription", message(rule.summary()));
        json.set("fullDescription", message(rule.consequence()));
        json.set("help", message(rule.remedy()));
        json.putObject("defaultConfiguration").put("level", level(rule.severity()));
        rule.link().ifPresent(link -> json.put("helpUri", link));
        return json;
    }

    private static ObjectNode invocation(Report report) {
        ObjectNode invocation =
                Json.object().put("executionSuccessful", report.errors().isEmpty());
        ArrayNode notifications = invocation.putArray("toolExecutionNotifications");
        for (ReadError error : report.errors()) {
            ObjectNode notification = notifications.addObject().put("level", "error");
            notification.set("message", message(error.cause()));
            notification.putArray("locations").addObject().set("physicalLocation", physical(error.location()));
        }
        report.results().stream()
                .flatMap(result -> result.unchecked().stream())
                .distinct()
                .forEach(rule -> notifications
                        .addObject()
                        .put("level", "note")
                        .set("message", message(rule.rule() + " not checked: " + rule.reason())));
        notifications.addObject().put("level", "note").set("message", message(report.summary()));
        return invocation;
    }

    private static ObjectNode result(Result result, Finding finding) {
        ObjectNode json = Json.object().put("ruleId", finding.rule()).put("level", level(finding.severity()));
        json.set("message", message(result.title() + ": " + finding));
        ObjectNode location = json.putArray("locations").addObject();
        result.locate(finding).ifPresent(excerpt -> location.set("physicalLocation", physical(excerpt.location())));
        location.putArray("logicalLocations")
                .addObject()
                .put("name", result.name())
                .put("fullyQualifiedName", result.title())
                .put("kind", "resource");
        return json;
    }

    /** In a SARIF message, brackets make a link and braces a placeholder. */
    private static ObjectNode message(String text) {
        return Json.object()
                .put("text", text.replace("](", "\\](").replace("{", "{{").replace("}", "}}"));
    }

    private static ObjectNode physical(Location location) {
        ObjectNode physical = Json.object();
        physical.putObject("artifactLocation").put("uri", uri(location.file()));
        if (location.hasLine()) {
            physical.putObject("region").put("startLine", location.line()).put("startColumn", location.column());
        }
        return physical;
    }

    private static String uri(String file) {
        String path = URLEncoder.encode(RepositoryPath.of(file), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return path.startsWith("/") ? "file://" + path : path;
    }

    private static String level(Severity severity) {
        return severity == Severity.DENY ? "error" : "warning";
    }
}
