package io.mysqlpreflight.rules.schema;

import io.mysqlpreflight.cluster.ClusterState;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A position in a manifest, with what the cluster declares about it and what this program knows. Places are worked out
 * when a manifest first reaches them, and shared by all reviews until the schema changes.
 */
final class Place {

    private static final Map<String, Place> SPEC_BY_KIND = new ConcurrentHashMap<>();

    private final OpenApiSchema declared;
    private final Shape known;
    private final @Nullable Place parent;
    private final JsonType type;
    private final boolean closed;

    /** Whether this is a map, such as labels are: it has no fields of its own, and takes any name. */
    private final boolean map;

    private final Optional<Constraints> constraints;

    /** The Kubernetes type that stands here, if the CRD leaves it unchecked. */
    private final Optional<String> uncheckedCoreType;

    /** Only the names that a schema lists, so that no manifest can make it grow. */
    private final Map<String, Place> listedFields = new ConcurrentHashMap<>();

    private volatile @Nullable Place anyOtherField;
    private volatile @Nullable Place item;
    private volatile @Nullable Place underCoreSchema;

    private Place(OpenApiSchema declared, Shape known, @Nullable Place parent) {
        this.declared = declared;
        this.known = known;
        this.parent = parent;
        this.type = declared.type() == JsonType.ANY ? known.type() : declared.type();
        this.closed = declared.isClosed();
        this.map = declared.takesAnyName()
                && declared.fieldNames().isEmpty()
                && known.fields().isEmpty();
        this.constraints = Constraints.of(declared);
        this.uncheckedCoreType = declared.describesContents() ? Optional.empty() : known.coreType();
    }

    static Place specOf(String operator, String kind, OpenApiSchema declared) {
        Place spec = SPEC_BY_KIND.get(kind);
        if (spec == null || !spec.declared.isSameAs(declared)) {
            spec = new Place(declared, Outline.specOf(operator, kind), null);
            SPEC_BY_KIND.put(kind, spec);
        }
        return spec;
    }

    OpenApiSchema declared() {
        return declared;
    }

    Shape known() {
        return known;
    }

    /** The mapping that holds this place. */
    Optional<Place> parent() {
        return Optional.ofNullable(parent);
    }

    JsonType type() {
        return type;
    }

    Optional<Constraints> constraints() {
        return constraints;
    }

    Set<String> fieldNames() {
        Set<String> names = declared.fieldNames();
        if (!closed) {
            names.addAll(known.fields().keySet());
        }
        return names;
    }

    /** Null if there is no such field. */
    @Nullable
    Place field(String key) {
        if (map) {
            return anyOtherField(key);
        }
        Place listed = listedFields.get(key);
        if (listed != null) {
            return listed;
        }
        if (declared.lists(key) || (!closed && known.fields().containsKey(key))) {
            return listedFields.computeIfAbsent(key, this::newField);
        }
        return declared.takesAnyName() || (!closed && known.field(key).isPresent()) ? anyOtherField(key) : null;
    }

    private Place anyOtherField(String key) {
        Place other = anyOtherField;
        if (other == null) {
            other = newField(key);
            anyOtherField = other;
        }
        return other;
    }

    private Place newField(String key) {
        // Beneath a CRD's own copy of a Kubernetes type, the model classes have nothing to add and need not be loaded.
        boolean redundant = closed && known.coreType().isPresent();
        return new Place(
                declared.field(key),
                redundant ? Shape.Plain.ANY : known.field(key).orElse(Shape.Plain.ANY),
                this);
    }

    Place item() {
        Place place = item;
        if (place == null) {
            place = new Place(declared.item(), known.item(), parent);
            item = place;
        }
        return place;
    }

    /** Whether the named field, or each of its items, has a field of that key. */
    boolean hasBeneath(String name, String key) {
        Place field = field(name);
        return field != null
                && (field.type == JsonType.ARRAY ? field.item() : field)
                        .fieldNames()
                        .contains(key);
    }

    /** Where a CRD leaves a Kubernetes type unchecked, the API server's own schema for that type takes over. */
    Place withCoreSchema(ClusterState cluster) {
        if (uncheckedCoreType.isEmpty()) {
            return this;
        }
        return cluster.coreSchemas()
                .value()
                .map(schemas -> under(OpenApiSchema.ofCoreType(uncheckedCoreType.get(), schemas)))
                .orElse(this);
    }

    private Place under(OpenApiSchema core) {
        Place place = underCoreSchema;
        if (place == null || !place.declared.isSameAs(core)) {
            place = new Place(core, known, parent);
            underCoreSchema = place;
        }
        return place;
    }
}
