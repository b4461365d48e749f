package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.rules.Context;
import java.util.List;

/**
 * A CustomResourceDefinition, as it bears on one manifest.
 *
 * @param version the CRD's entry for the manifest's version; absent if it has none
 */
record Definition(Field versions, Field version) {

    private record Found(Lookup<Definition> definition) {}

    static Lookup<Definition> of(Manifest manifest, Context context) {
        return context.shared(Found.class, () -> new Found(read(manifest, context)))
                .definition();
    }

    private static Lookup<Definition> read(Manifest manifest, Context context) {
        return context.cluster().get(Kind.CRD, "", context.kind().resource()).map(crd -> in(crd, manifest.version()));
    }

    static Definition in(Manifest crd, String version) {
        Field versions = crd.spec().get("versions");
        return new Definition(versions, versions.named(version));
    }

    boolean isServed() {
        return version.get("served").isTrue();
    }

    List<String> servedVersions() {
        return versions.items().stream()
                .filter(each -> each.get("served").isTrue())
                .map(each -> each.get("name").text())
                .toList();
    }

    /** Whether the API server checks what is inside the spec of objects sent in this version. */
    boolean isEnforced() {
        return OpenApiSchema.ofCustomResource(specOf(version)).describesContents();
    }

    /** What survives: a version with no schema is pruned when it is stored in one that has. */
    JsonNode effectiveSpec() {
        if (isEnforced()) {
            return specOf(version);
        }
        return specOf(versions.items().stream()
                .filter(stored -> stored.get("storage").isTrue())
                .findFirst()
                .orElse(version));
    }

    private static JsonNode specOf(Field version) {
        return version.at("schema.openAPIV3Schema.properties.spec").json();
    }
}
