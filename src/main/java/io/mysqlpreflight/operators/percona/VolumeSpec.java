package io.mysqlpreflight.operators.percona;

import com.fasterxml.jackson.databind.JsonNode;
import io.mysqlpreflight.manifest.Assembly;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Json;
import io.mysqlpreflight.model.DataVolume;
import java.util.Optional;

/** A {@code volumeSpec} block. A claim outranks {@code hostPath} and {@code emptyDir}, and is assumed without them. */
public record VolumeSpec(Field block) {

    private static final JsonNode ONE_NODE = Json.array().add("ReadWriteOnce");

    public Field claim() {
        return block.get("persistentVolumeClaim");
    }

    public DataVolume.Type type() {
        if (claim().isPresent()) {
            return DataVolume.Type.CLAIM;
        }
        if (block.get("hostPath").isPresent()) {
            return DataVolume.Type.HOST_PATH;
        }
        return block.get("emptyDir").isPresent() ? DataVolume.Type.EMPTY_DIR : DataVolume.Type.CLAIM;
    }

    public DataVolume dataVolume(String name, DataVolume.Growth growth, Field growthSwitch) {
        Field claim = type() == DataVolume.Type.CLAIM ? claimSpec() : claim();
        return new DataVolume(name, type(), block, claim, growth, growthSwitch);
    }

    /** The entry among the pod's {@code volumes}; a claim has none, since it comes from a template. */
    public Optional<Field> podVolume(String name) {
        return type() == DataVolume.Type.CLAIM
                ? Optional.empty()
                : Optional.of(Assembly.at(block)
                        .with("name", name)
                        .copying(block, "hostPath", "emptyDir")
                        .build());
    }

    private Field claimSpec() {
        Field claim = claim();
        Field modes = claim.get("accessModes");
        return Assembly.over(claim)
                .with("accessModes", modes.isEmpty() ? modes.implying(ONE_NODE) : modes)
                .build();
    }
}
