package io.mysqlpreflight.operators.innodb.adapter;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.model.Release;

/** What the operator's pod templates have in common, as far as it decides whether a pod is valid and may run. */
final class Templates {

    /** From here on, containers have a read-only root, drop every capability, and get scratch volumes. */
    private static final Version HARDENED = Version.of("2.0.9");

    private static final Version EXPLICITLY_NON_ROOT = Version.of("2.2.2");
    /** Stands in for a value of which it only matters that there is one. */
    private static final String OPERATORS_OWN = "set-by-the-operator";

    private static final JsonNode LOCKED_DOWN = Json.constant("""
            {"allowPrivilegeEscalation": false, "privileged": false, "readOnlyRootFilesystem": true,
             "capabilities": {"drop": ["ALL"]}}""");

    private Templates() {}

    static boolean isHardened(Release release) {
        return release.version().atLeast(HARDENED);
    }

    static boolean isExplicitlyNonRoot(Release release) {
        return release.version().atLeast(EXPLICITLY_NON_ROOT);
    }

    /** A new container security context that allows nothing. */
    static ObjectNode lockedDown() {
        return LOCKED_DOWN.deepCopy();
    }

    /** A new pod security context. */
    static ObjectNode runningAs(int id, boolean nonRoot) {
        ObjectNode context =
                Json.object().put("runAsUser", id).put("runAsGroup", id).put("fsGroup", id);
        return nonRoot ? context.put("runAsNonRoot", true) : context;
    }

    /** Adds a mount to a container. */
    static void mount(ObjectNode container, String volume, String path) {
        container
                .withArrayProperty("volumeMounts")
                .addObject()
                .put("name", volume)
                .put("mountPath", path);
    }

    /** Adds variables that have a literal value, which is left out. */
    static void variables(ObjectNode container, String... names) {
        for (String name : names) {
            container.withArrayProperty("env").addObject().put("name", name).put("value", OPERATORS_OWN);
        }
    }

    /** A volume with a source of this type. */
    static JsonNode volume(String name, String source) {
        ObjectNode volume = Json.object().put("name", name);
        ObjectNode settings = volume.putObject(source);
        if (source.equals("secret") || source.equals("configMap")) {
            settings.put(source.equals("secret") ? "secretName" : "name", OPERATORS_OWN);
        }
        return volume;
    }

    /** The image of the {@code server}, the {@code router} or the {@code operator}. */
    static String image(Field spec, Release release, String program, String tag) {
        boolean enterprise = spec.get("edition").text().equals("enterprise");
        boolean onDockerHub = !isHardened(release) && !enterprise;
        String repository = spec.get("imageRepository")
                .orImplied(onDockerHub ? "mysql" : "container-registry.oracle.com/mysql")
                .text();
        String community = onDockerHub ? "mysql" : "community";
        String edition = enterprise ? "enterprise" : community;
        return repository + "/" + edition + "-" + program + (tag.isEmpty() ? "" : ":" + tag);
    }

    static String operatorImage(Field spec, Release release) {
        return image(
                spec,
                release,
                "operator",
                ServerVersions.defaultOf(release)
                        .map(server -> server + "-" + release)
                        .orElse(""));
    }

    /** The operator creates the account, so it is never the user's to provide. */
    static Field serviceAccount(Field spec, Field setName) {
        Field account = spec.get("serviceAccountName");
        return account.implying(account.orImplied(setName.orImplied("cluster").text() + "-sidecar-sa")
                .text());
    }
}
