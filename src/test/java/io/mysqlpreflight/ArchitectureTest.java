package io.mysqlpreflight;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.mysqlpreflight.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the direction of dependencies that docs/architecture.md describes. */
class ArchitectureTest {

    private static final String ROOT = "io.mysqlpreflight.";

    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "manifest", "model", "cluster", "stamps", "defaults", "rules", "operators", "engine", "webhook", "cli");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.mysqlpreflight");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> ROOT + layer + "..").toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(SOURCE);
    }

    @Test
    void layersDependDownwardsOnly() {
        for (int above = 1; above < LAYERS.size(); above++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, above)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(ROOT + LAYERS.get(above) + "..")
                    .check(SOURCE);
        }
    }

    @Test
    void onlyTheWebhookKnowsQuarkus() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "webhook..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..", "io.micrometer..")
                .check(SOURCE);
    }

    @Test
    void onlyLiveStateTalksToTheApiServer() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + "cluster.live..", ROOT + "webhook..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.fabric8..", "io.vertx..")
                .check(SOURCE);
    }

    @Test
    void operatorsDoNotKnowEachOther() {
        slices().matching(ROOT + "operators.(*)..")
                .that(describe("are operators", slice -> !slice.getNamePart(1).equals("percona")))
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void rulesAreFinalAndKeepNoState() {
        classes()
                .that()
                .implement(Rule.class)
                .should()
                .haveModifier(JavaModifier.FINAL)
                .andShould()
                .haveOnlyFinalFields()
                .check(SOURCE);
    }

    /** The JVM ignores a compiler hint for a method that is gone. */
    @Test
    void theLaunchersCompilerHintsNameRealMethods() throws IOException {
        List<MatchResult> hints = Pattern.compile("CompileCommand=\\w+,([\\w.]+)::(\\w+)")
                .matcher(Files.readString(Path.of("bin/mysql-preflight")))
                .results()
                .toList();

        assertThat(hints)
                .isNotEmpty()
                .allSatisfy(hint -> assertThat(SOURCE.get(hint.group(1)).getMethods())
                        .extracting(JavaMethod::getName)
                        .contains(hint.group(2)));
    }
}
