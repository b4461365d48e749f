package io.mysqlpreflight.cli.options;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.manifest.yaml.Document;
import io.mysqlpreflight.manifest.yaml.ReadError;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what is meant as a MySQL object but could never reach a webhook, so that it is not passed over as fine. */
final class Flaws {

    /** Operators and sidecars have templates of their own, so only Helm's names count. */
    private static final Pattern HELM_EXPRESSION =
            Pattern.compile("\\{\\{-?\\s*+(?:\\$?\\.(?:Values|Release|Chart)\\.|include \")");

    private Flaws() {}

    static Optional<ReadError> in(Document document) {
        Manifest object = new Manifest(document.json());
        if (Inputs.mysqlKindOf(object).isEmpty()) {
            return misnamedType(document, object);
        }
        for (String key : List.of("name", "namespace")) {
            Field field = object.metadata().get(key);
            if (field.isPresent() && !field.json().isTextual()) {
                return error(document, field, field.path() + " must be text; quote it");
            }
        }
        if (object.name().isEmpty()
                && object.metadata().get("generateName").text().isEmpty()) {
            return error(document, object.nameField(), "the " + object.kind() + " has no metadata.name");
        }
        return lostSpec(document, object).or(() -> template(document, object));
    }

    /** An object with no spec at all is left to the rules. */
    private static Optional<ReadError> lostSpec(Document document, Manifest object) {
        if (object.spec().isPresent()) {
            return Optional.empty();
        }
        Field nested = object.metadata().get("spec");
        if (nested.isPresent()) {
            return error(document, nested, "spec is inside metadata; line it up with metadata");
        }
        return object.root().entries().values().stream()
                .filter(field -> isSlipFor("spec", field.path().key()))
                .findFirst()
                .flatMap(field -> error(document, field, "no such field; did you mean spec?"));
    }

    private static boolean isSlipFor(String meant, String key) {
        return !key.equals(meant) && (key.equalsIgnoreCase(meant) || Spelling.isOneSlip(key, meant));
    }

    private static Optional<ReadError> template(Document document, Manifest object) {
        return unrendered(object.nameField())
                .or(() -> unrendered(object.metadata().get("namespace")))
                .or(() -> unrendered(object.spec()))
                .flatMap(field -> error(document, field, ReadError.UNRENDERED_TEMPLATE));
    }

    private static Optional<ReadError> misnamedType(Document document, Manifest object) {
        List<Kind> kinds = Catalogue.operators().stream()
                .flatMap(operator -> operator.identity().kinds().stream())
                .toList();
        boolean ourGroup = kinds.stream().anyMatch(kind -> kind.group().equals(object.group()));
        for (Kind kind : kinds) {
            // Other projects have a MySQLBackup too, in a group of their own.
            if (kind.name().equals(object.kind())
                    && object.spec().isPresent()
                    && (ourGroup || object.group().isEmpty() || Spelling.isOneSlip(object.group(), kind.group()))) {
                return error(
                        document,
                        object.root().get("apiVersion"),
                        kind.name() + " needs apiVersion: " + kind.apiVersion());
            }
        }
        if (!ourGroup || object.spec().isAbsent()) {
            return Optional.empty();
        }
        Field kind = object.root().get("kind");
        return object.kind().isEmpty()
                ? error(document, kind, "the object has no kind")
                : Spelling.nearest(object.kind(), kinds.stream().map(Kind::name).toList())
                        .flatMap(meant -> error(document, kind, "no such kind; did you mean " + meant + "?"));
    }

    private static Optional<Field> unrendered(Field field) {
        if (!holdsHelmExpression(field.json())) {
            return Optional.empty();
        }
        return Stream.concat(field.entries().values().stream(), field.items().stream())
                .flatMap(child -> unrendered(child).stream())
                .findFirst()
                .or(() -> Optional.of(field));
    }

    private static boolean holdsHelmExpression(JsonNode value) {
        for (JsonNode child : value) {
            if (holdsHelmExpression(child)) {
                return true;
            }
        }
        return value.isTextual()
                && value.asText().contains("{{")
                && HELM_EXPRESSION.matcher(value.asText()).find();
    }

    private static Optional<ReadError> error(Document document, Field field, String cause) {
        return Optional.of(new ReadError(document.locate(field.path()).location(), cause));
    }
}
