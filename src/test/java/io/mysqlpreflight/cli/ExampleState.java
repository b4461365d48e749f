package io.mysqlpreflight.cli;

import io.mysqlpreflight.testing.controlplane.ControlPlane;
import io.mysqlpreflight.testing.controlplane.Crds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The cluster that examples/state describes. */
final class ExampleState {

    private ExampleState() {}

    static void install(ControlPlane plane) throws IOException {
        Crds.install(plane);
        for (String name : List.of("namespace", "nodes", "operators", "shop", "staging")) {
            plane.admin().apply(yaml(name));
        }
    }

    static String yaml(String name) throws IOException {
        return Files.readString(Path.of("examples/state", name + ".yaml"));
    }
}
