package io.mysqlpreflight.rules.references;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Reference;
import io.mysqlpreflight.model.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The objects that a user names in a pod's volumes, environment and pull secrets. */
final class PodReferences {

    private final Workload workload;
    private final List<Reference> found = new ArrayList<>();

    static List<Reference> of(Workload workload) {
        return new PodReferences(workload).found;
    }

    private PodReferences(Workload workload) {
        this.workload = workload;
        Field pod = workload.pod().spec();
        for (Field volume : pod.get("volumes").items()) {
            if (volume.isWritten()) {
                readVolume(volume);
            }
        }
        workload.pod().allContainers().forEach(container -> readEnvironment(container.spec()));
        for (Field secret : pod.get("imagePullSecrets").items()) {
            if (secret.get("name").isWritten()) {
                found.add(new Reference(
                        Kind.SECRET,
                        secret.get("name"),
                        List.of(),
                        Reference.Need.PARTIAL,
                        "private images cannot be pulled"));
            }
        }
    }

    private void readVolume(Field volume) {
        add(Kind.SECRET, volume.get("secret"), "secretName");
        add(Kind.CONFIG_MAP, volume.get("configMap"), "name");
        add(Kind.CLAIM, volume.get("persistentVolumeClaim"), "claimName");
        for (Field source : volume.at("projected.sources").items()) {
            add(Kind.SECRET, source.get("secret"), "name");
            add(Kind.CONFIG_MAP, source.get("configMap"), "name");
        }
    }

    private void readEnvironment(Field container) {
        for (Field variable : container.get("env").items()) {
            if (variable.isWritten()) {
                Field source = variable.get("valueFrom");
                add(Kind.SECRET, source.get("secretKeyRef"), "name");
                add(Kind.CONFIG_MAP, source.get("configMapKeyRef"), "name");
            }
        }
        for (Field source : container.get("envFrom").items()) {
            if (source.isWritten()) {
                add(Kind.SECRET, source.get("secretRef"), "name");
                add(Kind.CONFIG_MAP, source.get("configMapRef"), "name");
            }
        }
    }

    private void add(Kind kind, Field selector, String nameKey) {
        if (!selector.isWritten() || selector.get("optional").isTrue()) {
            return;
        }
        List<String> keys = Stream.concat(Stream.of(selector), selector.get("items").items().stream())
                .map(holder -> holder.get("key").text())
                .filter(key -> !key.isEmpty())
                .toList();
        Reference.Need need = workload.runsAllTheTime() ? Reference.Need.ESSENTIAL : Reference.Need.PARTIAL;
        found.add(new Reference(
                kind, selector.get(nameKey), keys, need, "the " + workload.component() + " pods cannot start"));
    }
}
