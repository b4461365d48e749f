package io.mysqlpreflight.operators.percona;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.mysqlpreflight.defaults.DefaultSettings;
import io.mysqlpreflight.defaults.Defaults;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import java.util.List;

/**
 * A component's {@code affinity} block: either a topology key, from which the operator makes required anti-affinity,
 * or {@code advanced}, which replaces it.
 */
public final class Spread {

    public static final String HOST = DefaultSettings.HOST;
    private static final String OFF = "none";

    private final Component component;
    private final List<String> allowedKeys;
    private final boolean byDefault;
    private final Field key;
    private final Field advanced;

    /**
     * Reads the component's block.
     *
     * @param allowedKeys the operator puts the hostname in the place of any other; empty when it takes every key
     * @param byDefault whether the operator spreads by host when no key is given
     */
    public Spread(Component component, List<String> allowedKeys, boolean byDefault) {
        Field block = component.block().get("affinity");
        this.component = component;
        this.allowedKeys = allowedKeys;
        this.byDefault = byDefault;
        this.key = block.get("antiAffinityTopologyKey");
        this.advanced = block.get("advanced");
    }

    Component component() {
        return component;
    }

    List<String> allowedKeys() {
        return allowedKeys;
    }

    public boolean byDefault() {
        return byDefault;
    }

    public Field key() {
        return key;
    }

    public Field advanced() {
        return advanced;
    }

    boolean isSwitchedOff() {
        return key.text().equals(OFF);
    }

    boolean isKeyReplaced() {
        return key.isPresent() && !isSwitchedOff() && !allows(key.text());
    }

    /** The pod's {@code affinity}, in Kubernetes' own shape. */
    public Field affinity() {
        if (advanced.isPresent() || isSwitchedOff() || (key.isAbsent() && !byDefault)) {
            return advanced;
        }

        return key.implying(Json.object().<JsonNode>set("podAntiAffinity", required()));
    }

    /**
     * Writes the key where nothing is set, and gives an {@code advanced} block the spread that it displaces. That is
     * required only if the user named a key: {@code advanced} may pin the pods to fewer nodes than there are pods.
     */
    public void addDefault(Defaults defaults) {
        if (advanced.isAbsent()) {
            String wanted = defaults.topologyKey();
            defaults.spread(key, TextNode.valueOf(allows(wanted) ? wanted : HOST));
        } else if (!isSwitchedOff()) {
            defaults.spread(
                    advanced.get("podAntiAffinity"),
                    key.isPresent() ? required() : defaults.preferredAntiAffinity(component.selector()));
        }
    }

    /** Whether the anti-affinity under {@code advanced} is another than the key asks for. */
    boolean isKeyOverruled() {
        Field written = advanced.get("podAntiAffinity");
        return key.isPresent() && !written.isEmpty() && (isSwitchedOff() || !Json.same(written.json(), required()));
    }

    private JsonNode required() {
        return Defaults.requiredAntiAffinity(component.selector(), effectiveKey());
    }

    private String effectiveKey() {
        return key.isAbsent() || isKeyReplaced() ? HOST : key.text();
    }

    private boolean allows(String topologyKey) {
        return allowedKeys.isEmpty() || allowedKeys.contains(topologyKey);
    }
}
