package io.mysqlpreflight.operators;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.manifest.Version;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A deployed copy of an operator.
 *
 * @param username under which it writes to the API server
 * @param namespaces those that it watches; empty for all
 */
public record Installation(Optional<Version> release, String username, Set<String> namespaces, boolean running) {

    /** How the user name of every service account begins. */
    public static final String SERVICE_ACCOUNT = "system:serviceaccount:";

    private static final TextCache<Set<String>> NAMESPACE_LISTS = new TextCache<>(Installation::namesIn);

    static Installation of(Manifest deployment, Field container, Optional<Version> release) {
        String account = deployment
                .spec()
                .at("template.spec.serviceAccountName")
                .orImplied("default")
                .text();
        return new Installation(
                release,
                SERVICE_ACCOUNT + deployment.namespace() + ":" + account,
                watched(container.get("env").named("WATCH_NAMESPACE"), deployment.namespace()),
                deployment.spec().get("replicas").intOr(1) > 0);
    }

    private static Set<String> watched(Field variable, String ownNamespace) {
        if (variable.at("valueFrom.fieldRef.fieldPath").text().equals("metadata.namespace")) {
            return Set.of(ownNamespace);
        }
        return NAMESPACE_LISTS.get(variable.get("value").text());
    }

    private static Set<String> namesIn(String list) {
        return Stream.of(list.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }

    public boolean watches(String namespace) {
        return namespaces.isEmpty() || namespaces.contains(namespace);
    }
}
