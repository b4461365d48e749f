package io.mysqlpreflight.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.zjsonpatch.JsonPatch;
import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.defaults.DefaultsRecord;
import io.mysqlpreflight.engine.Catalogue;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.engine.Verdict;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.Patch;
import io.mysqlpreflight.model.Finding;
import io.mysqlpreflight.model.Unchecked;
import io.mysqlpreflight.testing.States;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Properties that hold for any input. The seeds are the rule tables' rows, which between them reach every rule. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class MangledManifestsTest {

    private static final List<RuleRow> ROWS = RuleRow.all();
    private static final List<RuleRow> CLUSTERS = ROWS.stream()
            .filter(row -> Catalogue.operators().stream()
                    .anyMatch(operator -> operator.identity()
                            .cluster()
                            .describes(row.request().object())))
            .toList();

    @Property(tries = 6000, seed = "1")
    void noRuleThrows(@ForAll long seed) {
        Mangler mangler = new Mangler(new Random(seed));
        RuleRow row = mangler.pick(ROWS);
        Request sound = row.request();
        Request request = new Request(
                sound.operation(),
                mangler.mangle(sound.object()),
                sound.previous().map(mangler::mangle),
                "alice");
        ClusterState state = row.state(object -> Kind.CRD.describes(object) ? object : mangler.mangle(object));

        Verdict verdict = row.engine().admit(request, state).verdict();

        assertThat(verdict.unchecked())
                .filteredOn(Unchecked::crashed)
                .as("%s", request.object().json())
                .isEmpty();
    }

    @Property(tries = 1500, seed = "2")
    void aPatchAppliesOnlyAddsAndIsIdempotent(@ForAll long seed) {
        Mangler mangler = new Mangler(new Random(seed));
        RuleRow row = mangler.pick(CLUSTERS);
        Manifest object = mangler.mangle(row.request().object());
        JsonNode untouched = object.json().deepCopy();

        Patch patch = row.engine().mutate(Request.create(object, "alice"), States.of());
        Manifest patched = new Manifest(JsonPatch.apply(patch.operations(), object.json()));

        assertThat(object.json()).isEqualTo(untouched);
        assertThat(patched.json()).isEqualTo(patch.result().json());
        assertKeeps(patched.json(), untouched);
        assertThat(row.engine()
                        .mutate(Request.create(patched, "alice"), States.of())
                        .operations())
                .isEmpty();
    }

    @Property(tries = 1000, seed = "3")
    void replacingAClusterWithItsOriginalManifestChangesNothing(@ForAll long seed) {
        Mangler mangler = new Mangler(new Random(seed));
        RuleRow row = mangler.pick(CLUSTERS);
        Manifest object = mangler.mangle(row.request().object());
        Manifest stored = row.engine()
                .mutate(Request.create(object, "alice"), States.of())
                .result();

        Patch patch = Engine.standard().mutate(Request.update(stored, object, "alice"), States.of());

        assertThat(JsonPatch.apply(patch.operations(), object.json())).isEqualTo(stored.json());
    }

    @Property(tries = 1000, seed = "4")
    void defaultsNeverCauseAFinding(@ForAll long seed) {
        RuleRow row = new Mangler(new Random(seed)).pick(CLUSTERS);
        Request request = Request.create(row.request().object(), "alice");
        List<String> without = row.engine().validate(request, States.of()).findings().stream()
                .map(Finding::rule)
                .toList();

        assertThat(row.engine().admit(request, States.of()).verdict().findings())
                .as(row.title())
                .extracting(Finding::rule)
                .isSubsetOf(without);
    }

    private static void assertKeeps(JsonNode patched, JsonNode original) {
        if (original.isObject()) {
            assertThat(patched.isObject()).isTrue();
            // The record of defaults is the one value that a patch may extend.
            original.propertyStream()
                    .filter(member -> !member.getKey().equals(DefaultsRecord.ANNOTATION))
                    .forEach(member -> assertKeeps(patched.path(member.getKey()), member.getValue()));
        } else {
            assertThat(patched).isEqualTo(original);
        }
    }
}
