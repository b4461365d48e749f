package io.mysqlpreflight.webhook.telemetry;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.webhook.admission.AdmissionRequest;
import io.mysqlpreflight.webhook.admission.Decision;
import io.mysqlpreflight.webhook.admission.Lines;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;

/** Writes one line of ASCII JSON for each decision. */
public final class DecisionLog implements Observer {

    private static final int MAX_ENTRIES = 20;
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final Timestamps timestamps = new Timestamps(InstantSource.system());
    private final PrintStream out;

    public DecisionLog(PrintStream out) {
        this.out = out;
    }

    @Override
    public void decided(Decision decision, Duration took) {
        ByteArrayOutputStream line = new ByteArrayOutputStream(1024);
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("time", timestamps.now());
            writeRequest(decision, json);
            json.writeStringField("verdict", decision.outcome());
            json.writeNumberField("micros", took.toNanos() / 1000);
            writeVerdict(decision.verdict(), json);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        // One write, so that lines from different threads cannot interleave.
        out.writeBytes(line.toByteArray());
    }

    private static void writeRequest(Decision decision, JsonGenerator json) throws IOException {
        AdmissionRequest request = decision.request();

        json.writeStringField("webhook", decision.phase().toString());
        writeText("uid", request.uid(), json);
        writeText("user", request.username(), json);
        writeText("operation", request.operation(), json);
        writeText("subresource", request.subresource(), json);
        writeText("kind", decision.object().kind(), json);
        writeText("namespace", decision.object().namespace(), json);
        writeText("name", decision.object().name(), json);
        json.writeBooleanField("dryRun", request.isDryRun());
    }

    private static void writeVerdict(Verdict verdict, JsonGenerator json) throws IOException {
        json.writeStringField("mode", verdict.mode().toString());
        writeText(
                "release",
                verdict.release().map(release -> release.version().toString()).orElse(""),
                json);
        writeText("skipReason", verdict.skipReason().orElse(""), json);
        json.writeArrayFieldStart("findings");
        for (Finding finding : first(verdict.findings())) {
            writeFinding(finding, json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("unchecked");
        for (Unchecked gap : first(verdict.unchecked())) {
            writeGap(gap, json);
        }
        json.writeEndArray();
        int omitted = beyondFirst(verdict.findings()) + beyondFirst(verdict.unchecked());
        if (omitted > 0) {
            json.writeNumberField("omitted", omitted);
        }
    }

    private static void writeFinding(Finding finding, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", finding.rule());
        json.writeStringField("severity", finding.severity().toString());
        json.writeStringField("waiver", Labels.waiver(finding));
        json.writeStringField("field", Lines.field(finding));
        writeText("message", finding.message(), json);
        json.writeEndObject();
    }

    private static void writeGap(Unchecked gap, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", gap.rule());
        writeText("reason", gap.reason(), json);
        json.writeEndObject();
    }

    private static void writeText(String key, String text, JsonGenerator json) throws IOException {
        if (!text.isEmpty()) {
            json.writeStringField(key, Lines.sentence(text));
        }
    }

    private static <T> List<T> first(List<T> entries) {
        return entries.subList(0, entries.size() - beyondFirst(entries));
    }

    private static int beyondFirst(List<?> entries) {
        return Math.max(0, entries.size() - MAX_ENTRIES);
    }
}
