package io.mysqlpreflight.cluster.scheduling;

import io.mysqlpreflight.cluster.fleet.Amounts;
import java.util.BitSet;
import java.util.List;

/** What each node has free of the resources that matter to one placement, which a search takes and gives back. */
final class Room {

    private final List<String> resources;
    private final int nodes;
    private final long[][] free;

    Room(Site site, List<String> resources) {
        this.resources = resources;
        this.nodes = site.layout().size();
        this.free = new long[resources.size()][nodes];
        for (int node = 0; node < nodes; node++) {
            Amounts amounts = site.free(node);
            for (int resource = 0; resource < free.length; resource++) {
                free[resource][node] = amounts.get(resources.get(resource));
            }
        }
    }

    int nodes() {
        return nodes;
    }

    int resources() {
        return free.length;
    }

    /** The amounts in the order in which this room numbers its resources. */
    long[] vector(Amounts amounts) {
        long[] vector = new long[free.length];
        for (int resource = 0; resource < vector.length; resource++) {
            vector[resource] = amounts.get(resources.get(resource));
        }
        return vector;
    }

    long free(int resource, int node) {
        return free[resource][node];
    }

    /** The most that any node has free. */
    long mostFree(String resource) {
        long most = 0;
        for (long amount : free[resources.indexOf(resource)]) {
            most = Math.max(most, amount);
        }
        return most;
    }

    /** The eligible nodes that have room for one pod of the group, as far as the first {@code enough}. */
    BitSet nodesFor(Group group, long enough) {
        long[] request = vector(group.request());
        BitSet found = new BitSet();
        int node = next(group.eligible(), request, 0);
        for (long count = 0; count < enough && node >= 0; count++) {
            found.set(node);
            node = next(group.eligible(), request, node + 1);
        }
        return found;
    }

    BitSet nodesFor(Group group) {
        return nodesFor(group, nodes);
    }

    /** The first of the given nodes, from {@code start} on, that holds the request; negative if none does. */
    int next(BitSet among, long[] request, int start) {
        int node = among.nextSetBit(start);
        while (node >= 0 && !holds(node, request)) {
            node = among.nextSetBit(node + 1);
        }
        return node;
    }

    boolean holds(int node, long[] request) {
        for (int resource = 0; resource < request.length; resource++) {
            if (request[resource] > free[resource][node]) {
                return false;
            }
        }
        return true;
    }

    /** How many such pods a node that holds one has room for, up to {@code enough}. */
    long timesItHolds(int node, long[] request, long enough) {
        long times = enough;
        for (int resource = 0; resource < request.length; resource++) {
            if (request[resource] > 0 && times > 1) {
                times = Math.min(times, free[resource][node] / request[resource]);
            }
        }
        return times;
    }

    /** Takes the room of pods, or gives it back for a negative number. */
    void take(int node, long[] request, int pods) {
        for (int resource = 0; resource < request.length; resource++) {
            free[resource][node] -= pods * request[resource];
        }
    }
}
