package io.mysqlpreflight.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** One Kubernetes object, kept as the JSON tree it arrived as. */
public final class Manifest {

    public static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

    /** The most characters in a label's value, and so in any name that becomes one. */
    public static final int LONGEST_LABEL = 63;

    private final Field root;
    private final Field metadata;
    private final Field spec;
    private final String kind;
    private final String group;
    private final String name;
    private final String namespace;

    /** The tree's type, name and namespace must not change afterwards. */
    public Manifest(JsonNode json) {
        this.root = Field.root(json);
        this.metadata = root.get("metadata");
        this.spec = root.get("spec");
        this.kind = root.get("kind").text();
        this.group = groupOf(root.get("apiVersion").text());
        this.name = metadata.get("name").text();
        this.namespace = metadata.get("namespace").text();
    }

    private static String groupOf(String apiVersion) {
        return apiVersion.substring(0, Math.max(0, apiVersion.indexOf('/')));
    }

    public JsonNode json() {
        return root.json();
    }

    public Field root() {
        return root;
    }

    public Field metadata() {
        return metadata;
    }

    public Field spec() {
        return spec;
    }

    public Field status() {
        return root.get("status");
    }

    public String apiVersion() {
        return root.get("apiVersion").text();
    }

    public String group() {
        return group;
    }

    public String version() {
        String apiVersion = apiVersion();
        return apiVersion.substring(apiVersion.indexOf('/') + 1);
    }

    public String kind() {
        return kind;
    }

    /** Empty while the API server has yet to make one from {@code generateName}. */
    public String name() {
        return name;
    }

    public Field nameField() {
        return metadata.get("name");
    }

    public String namespace() {
        return namespace;
    }

    public Field label(String key) {
        return metadata.get("labels").get(key);
    }

    public Field annotation(String key) {
        return metadata.get("annotations").get(key);
    }

    /** The object as {@code kubectl apply} last sent it, before the API server pruned or defaulted anything. */
    public Optional<Manifest> lastApplied() {
        Field text = annotation(LAST_APPLIED);
        return text.isEmpty() ? Optional.empty() : Json.parse(text.text()).map(Manifest::new);
    }

    public boolean isTerminating() {
        return metadata.get("deletionTimestamp").isPresent();
    }

    /** Whether Velero is putting this object back from one of its own backups. */
    public boolean isReplayed() {
        return label("velero.io/restore-name").isPresent();
    }

    /** Names the object and shows nothing of it, since it may be a Secret. */
    @Override
    public String toString() {
        return kind() + " " + (namespace().isEmpty() ? "" : namespace() + "/") + name();
    }
}
