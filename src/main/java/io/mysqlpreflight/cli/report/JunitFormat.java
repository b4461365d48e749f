package io.mysqlpreflight.cli.report;

import io.mysqlpreflight.cli.console.Console;
import io.mysqlpreflight.manifest.yaml.ReadError;
import io.mysqlpreflight.model.Finding;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** {@code --output junit}: a test case for each object, and one in error for each input that could not be read. */
final class JunitFormat {

    private final Report report;
    private final XMLStreamWriter xml;

    private JunitFormat(Report report, XMLStreamWriter xml) {
        this.report = report;
        this.xml = xml;
    }

    static void print(Report report, PrintWriter out) throws IOException {
        try {
            new JunitFormat(report, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).writeDocument();
        } catch (XMLStreamException e) {
            throw new IOException("cannot write the JUnit report", e);
        }
        out.println();
    }

    private void writeDocument() throws XMLStreamException {
        long failures = report.results().stream().filter(report::fails).count();
        xml.writeStartDocument("UTF-8", "1.0");
        start(0, "testsuites");
        start(1, "testsuite");
        attribute("name", Product.NAME);
        attribute(
                "tests",
                Integer.toString(report.results().size() + report.errors().size()));
        attribute("failures", Long.toString(failures));
        attribute("errors", Integer.toString(report.errors().size()));
        for (Result result : report.results()) {
            write(result);
        }
        for (ReadError error : report.errors()) {
            write(error);
        }
        end(1);
        end(0);
        xml.flush();
    }

    private void write(Result result) throws XMLStreamException {
        start(2, "testcase");
        attribute("name", result.title());
        attribute(
                "classname",
                result.source().map(document -> document.location().file()).orElse(result.namespace()));
        List<Finding> failing = result.findings().stream().filter(report::fails).toList();
        if (!failing.isEmpty()) {
            start(3, "failure");
            attribute("type", failing.get(0).rule());
            attribute("message", failing.get(0).toString());
            endWith(failing.stream().map(finding -> line(result, finding)).toList());
        }
        List<String> notes = Stream.concat(
                        result.findings().stream()
                                .filter(finding -> !report.fails(finding))
                                .map(finding -> line(result, finding)),
                        result.unchecked().stream()
                                .map(rule -> "not checked: " + rule.reason() + " [" + rule.rule() + "]"))
                .toList();
        if (!notes.isEmpty()) {
            start(3, "system-out");
            endWith(notes);
        }
        end(2);
    }

    private void write(ReadError error) throws XMLStreamException {
        start(2, "testcase");
        attribute("name", error.location().toString());
        attribute("classname", error.location().file());
        start(3, "error");
        attribute("type", "unreadable");
        attribute("message", error.cause());
        endWith(List.of(error.toString()));
        end(2);
    }

    private static String line(Result result, Finding finding) {
        return finding.severity() + ": "
                + result.locate(finding)
                        .map(excerpt -> excerpt.location() + ": ")
                        .orElse("") + finding;
    }

    private void start(int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void end(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private void endWith(List<String> lines) throws XMLStreamException {
        xml.writeCharacters(lines.stream().map(JunitFormat::legal).collect(Collectors.joining("\n")));
        xml.writeEndElement();
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, legal(value));
    }

    /** The writer escapes markup, but lets through the characters that XML forbids altogether. */
    private static String legal(String text) {
        return Console.safe(text).replace("\uFFFE", "\\ufffe").replace("\uFFFF", "\\uffff");
    }
}
