package io.mysqlpreflight.cli.options;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.yaml.Document;
import io.mysqlpreflight.manifest.yaml.ManifestReader;
import io.mysqlpreflight.manifest.yaml.ReadError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The documents that a command was given, sorted into what it judges and what it passes over.
 *
 * @param objects every Kubernetes object, the MySQL ones included
 */
public record Inputs(List<Input> mysql, List<Manifest> objects, int passedOver, List<ReadError> errors) {

    private static final Set<String> CLUSTER_WIDE = Stream.of(
                    Kind.NODE,
                    Kind.NAMESPACE,
                    Kind.STORAGE_CLASS,
                    Kind.PRIORITY_CLASS,
                    Kind.RUNTIME_CLASS,
                    Kind.CLUSTER_ISSUER,
                    Kind.CRD)
            .map(Kind::name)
            .collect(Collectors.toUnmodifiableSet());

    static Inputs sort(ManifestReader reader, String namespace) {
        List<Input> mysql = new ArrayList<>();
        List<Manifest> objects = new ArrayList<>();
        List<ReadError> errors = new ArrayList<>(reader.errors());
        int passedOver = 0;
        for (Document document : reader.documents()) {
            Optional<ReadError> flaw = Flaws.in(document);
            if (flaw.isPresent()) {
                errors.add(flaw.get());
                continue;
            }
            Optional<Manifest> object = objectIn(document, namespace);
            object.ifPresent(objects::add);
            Optional<Kind> kind = object.flatMap(Inputs::mysqlKindOf);
            if (kind.isPresent()) {
                mysql.add(new Input(kind.get(), object.orElseThrow(), document));
            } else {
                passedOver++;
            }
        }
        return new Inputs(mysql, objects, passedOver, errors);
    }

    /** The Kubernetes object that a document is, if any, put into this namespace unless it names its own. */
    static Optional<Manifest> objectIn(Document document, String namespace) {
        JsonNode json = document.json();
        if (!json.path("kind").isTextual() || !(json.path("metadata") instanceof ObjectNode metadata)) {
            return Optional.empty();
        }
        if (metadata.path("namespace").asText("").isEmpty()
                && !CLUSTER_WIDE.contains(json.path("kind").asText())) {
            metadata.put("namespace", namespace);
        }
        return Optional.of(new Manifest(json));
    }

    static Optional<Kind> mysqlKindOf(Manifest object) {
        return Catalogue.operatorOf(object)
                .flatMap(operator -> operator.identity().kindOf(object));
    }
}
