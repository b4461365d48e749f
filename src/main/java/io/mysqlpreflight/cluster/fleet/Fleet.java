package io.mysqlpreflight.cluster.fleet;

import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Manifest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/**
 * Nodes and bound pods, fed one change at a time by files or by watches. Writers take turns; readers never wait, and
 * see each host either before or after a change.
 */
public final class Fleet {

    private final Map<String, Host> hosts = new ConcurrentSkipListMap<>();
    private final Map<String, Map<String, BoundPod>> podsByNamespace = new ConcurrentHashMap<>();
    private final Set<BoundPod> repellingOtherNamespaces = ConcurrentHashMap.newKeySet();
    private final Set<BoundPod> possibleSchedulers = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> podsByScheduler = new ConcurrentHashMap<>();
    private final Set<String> architecturesSeen = ConcurrentHashMap.newKeySet();

    /** A pod can be seen before its node, and outlive it. */
    private final Map<String, List<BoundPod>> podsByNode = new HashMap<>();

    private volatile Layout lastLayout = new Layout(List.of());

    /** Adds or replaces a Node or a Pod. */
    public synchronized void put(Manifest object) {
        if (Kind.NODE.describes(object)) {
            architecturesSeen.add(object.label("kubernetes.io/arch").text());
            putNode(Node.of(object));
            return;
        }
        Optional<BoundPod> replaced = forget(object.namespace(), object.name());
        Optional<BoundPod> added = BoundPod.of(object);
        added.ifPresent(this::remember);
        Stream.concat(replaced.stream(), added.stream())
                .map(BoundPod::node)
                .distinct()
                .forEach(this::refresh);
    }

    /** Removes a Node or a Pod, of which only the kind, namespace and name are read. */
    public synchronized void remove(Manifest object) {
        if (Kind.NODE.describes(object)) {
            hosts.remove(object.name());
        } else {
            removePod(object.namespace(), object.name());
        }
    }

    /** Drops the Nodes or Pods that a fresh list lacks. A key is {@code namespace/name}, or {@code /name} for a node. */
    public synchronized void retainAll(Kind kind, Set<String> keys) {
        if (kind.equals(Kind.NODE)) {
            hosts.keySet().removeIf(name -> !keys.contains("/" + name));
            return;
        }
        List<BoundPod> vanished = podsByNamespace.values().stream()
                .flatMap(pods -> pods.values().stream())
                .filter(pod -> !keys.contains(pod.namespace() + "/" + pod.name()))
                .toList();
        vanished.forEach(pod -> removePod(pod.namespace(), pod.name()));
    }

    /** Most writes to a node are reports of its health that change nothing here. */
    private void putNode(Node node) {
        Host host = hosts.get(node.name());
        if (host == null || !host.node().equals(node)) {
            rebuild(node);
        }
    }

    private void removePod(String namespace, String name) {
        forget(namespace, name).ifPresent(pod -> refresh(pod.node()));
    }

    private void remember(BoundPod pod) {
        podsByNamespace
                .computeIfAbsent(pod.namespace(), namespace -> new ConcurrentHashMap<>())
                .put(pod.name(), pod);
        podsByNode.computeIfAbsent(pod.node(), node -> new ArrayList<>()).add(pod);
        podsByScheduler.merge(pod.scheduler(), 1, Integer::sum);
        if (pod.repelsOtherNamespaces()) {
            repellingOtherNamespaces.add(pod);
        }
        if (pod.mayBeScheduler()) {
            possibleSchedulers.add(pod);
        }
    }

    private Optional<BoundPod> forget(String namespace, String name) {
        BoundPod pod = podsByNamespace.getOrDefault(namespace, Map.of()).get(name);
        if (pod == null) {
            return Optional.empty();
        }
        podsByNamespace.computeIfPresent(namespace, (key, pods) -> {
            pods.remove(name);
            return pods.isEmpty() ? null : pods;
        });
        podsByNode.computeIfPresent(pod.node(), (key, pods) -> {
            pods.remove(pod);
            return pods.isEmpty() ? null : pods;
        });
        podsByScheduler.computeIfPresent(pod.scheduler(), (key, count) -> count == 1 ? null : count - 1);
        repellingOtherNamespaces.remove(pod);
        possibleSchedulers.remove(pod);
        return Optional.of(pod);
    }

    private void refresh(String nodeName) {
        Host host = hosts.get(nodeName);
        if (host != null) {
            rebuild(host.node());
        }
    }

    private void rebuild(Node node) {
        hosts.put(node.name(), new Host(node, podsByNode.getOrDefault(node.name(), List.of())));
    }

    /** In the order of their names. */
    public Collection<Host> hosts() {
        return Collections.unmodifiableCollection(hosts.values());
    }

    public Layout layout() {
        return layoutOf(List.copyOf(hosts.values()));
    }

    /** The layout of a copy of {@link #hosts()}, which is the last one again unless a node has changed. */
    public Layout layoutOf(List<Host> copy) {
        Layout layout = lastLayout;
        if (!layout.isOf(copy)) {
            layout = new Layout(copy);
            lastLayout = layout;
        }
        return layout;
    }

    /** Those that have pods. */
    public Collection<String> namespaces() {
        return Collections.unmodifiableSet(podsByNamespace.keySet());
    }

    public Collection<BoundPod> podsIn(String namespace) {
        return Collections.unmodifiableCollection(
                podsByNamespace.getOrDefault(namespace, Map.of()).values());
    }

    /** The few pods whose anti-affinity reaches beyond their own namespace. */
    public Collection<BoundPod> podsRepellingOtherNamespaces() {
        return Collections.unmodifiableCollection(repellingOtherNamespaces);
    }

    /** False for state files that describe nodes alone. */
    public boolean hasPods() {
        return !podsByNamespace.isEmpty();
    }

    /** Whether the scheduler has bound a pod, or a pod is named after it. */
    public boolean showsSignOf(String scheduler) {
        return podsByScheduler.containsKey(scheduler)
                || possibleSchedulers.stream().anyMatch(pod -> pod.name().contains(scheduler));
    }

    /** False if no node ever had this architecture, which saves a look at each. */
    public boolean mayHaveArchitecture(String architecture) {
        return architecturesSeen.contains(architecture);
    }
}
