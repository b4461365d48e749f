package io.mysqlpreflight.rules.schema;

import com.fasterxml.jackson.databind.node.MissingNode;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One walk over a manifest: the fields that no schema has, the values of the wrong type, and those that the CRD limits. */
final class Survey {

    private static final Set<String> TOP_LEVEL = Set.of("apiVersion", "kind", "metadata", "spec", "status");

    /** Each search for what was meant compares a name with many others, and no real manifest has this many unknown. */
    private static final int MOST_SPELL_CHECKED = 200;

    record Mistyped(Field field, JsonType expected) {}

    record Constrained(Field field, Constraints by) {}

    private final ClusterState cluster;
    private final List<Stray> strays = new ArrayList<>();
    private final List<Mistyped> mistyped = new ArrayList<>();
    private final List<Constrained> constrained = new ArrayList<>();
    private int unknownNames;

    static Survey of(Subject subject, Context context) {
        return context.shared(Survey.class, () -> make(subject, context));
    }

    private static Survey make(Subject subject, Context context) {
        Manifest manifest = subject.manifest();
        OpenApiSchema declared = OpenApiSchema.ofCustomResource(Definition.of(manifest, context)
                .value()
                .map(Definition::effectiveSpec)
                .orElse(MissingNode.getInstance()));
        Place spec = Place.specOf(subject.release().operator(), manifest.kind(), declared);

        Survey survey = new Survey(context.cluster(), manifest, spec);
        survey.strays.replaceAll(stray -> stray.hasItsTwinIn(manifest) ? stray.harmless() : stray);
        AppliedText.of(manifest).ifPresent(applied -> {
            for (Stray stray : new Survey(context.cluster(), applied, spec).strays) {
                if (AppliedText.wasPruned(stray.field().path(), manifest) && !stray.hasItsTwinIn(manifest)) {
                    survey.strays.add(stray);
                }
            }
        });
        return survey;
    }

    private Survey(ClusterState cluster, Manifest manifest, Place spec) {
        this.cluster = cluster;
        manifest.root().forEachEntry((key, field) -> {
            if (!TOP_LEVEL.contains(key) && spec.field(key) != null) {
                strays.add(new Stray(
                        field, false, true, Optional.empty(), "Check the indentation: it belongs under spec"));
            }
        });
        visit(manifest.spec(), spec);
    }

    private void visit(Field field, Place unresolved) {
        if (field.isAbsent()) {
            return;
        }
        Place place = unresolved.withCoreSchema(cluster);
        if (!place.type().accepts(field.json())) {
            mistyped.add(new Mistyped(field, place.type()));
            return;
        }
        if (unresolved.constraints().isPresent()) {
            constrained.add(new Constrained(field, unresolved.constraints().get()));
        }
        if (place.type() == JsonType.ARRAY) {
            for (Field item : field.items()) {
                visit(item, place.item());
            }
        } else if (place.type() == JsonType.OBJECT) {
            field.forEachEntry((key, member) -> visitMember(key, member, place));
        }
    }

    private void visitMember(String key, Field member, Place owner) {
        Place place = owner.field(key);
        if (place != null) {
            visit(member, place);
        } else if (member.isPresent()) {
            unknownNames++;
            Stray.judge(member, owner, unknownNames <= MOST_SPELL_CHECKED).ifPresent(strays::add);
        }
    }

    List<Stray> strays() {
        return strays;
    }

    List<Mistyped> mistyped() {
        return mistyped;
    }

    List<Constrained> constrained() {
        return constrained;
    }
}
