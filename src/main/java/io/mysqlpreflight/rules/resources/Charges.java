package io.mysqlpreflight.rules.resources;

import io.mysqlpreflight.cluster.fleet.Amounts;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.manifest.Quantity;
import io.mysqlpreflight.model.DataVolume;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.model.GeneratedObject;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What a database counts for under one key of a quota. Jobs come and go, and are left out. */
final class Charges {

    /** So many things of one size, and the field that sets that size or number. */
    record Charge(String what, long count, long each, Supplier<Field> field) {

        long total() {
            return Amounts.multiply(count, each);
        }
    }

    private static final String REQUESTS = "requests.";
    private static final String LIMITS = "limits.";
    private static final String BY_CLASS = ".storageclass.storage.k8s.io/";
    private static final int CLAIMS_LOOKED_UP = 9;

    private final List<Charge> charges = new ArrayList<>();
    private final String key;
    private final Database database;
    private final Context context;
    private final boolean looksUpClaims;

    static Charges exact(Quota quota, String key, Footprint footprint, Context context) {
        return new Charges(quota, key, footprint, context, true);
    }

    /** As if no claim were left from an earlier cluster, which saves a read for each. */
    static Charges atMost(Quota quota, String key, Footprint footprint, Context context) {
        return new Charges(quota, key, footprint, context, false);
    }

    private Charges(Quota quota, String key, Footprint footprint, Context context, boolean looksUpClaims) {
        this.looksUpClaims = looksUpClaims;
        this.key = key;
        this.database = footprint.database();
        this.context = context;
        for (PodFootprint pod : footprint.pods()) {
            Workload workload = pod.workload();
            if (workload.runsAllTheTime() && !database.paused().isTrue() && quota.covers(pod, context.cluster())) {
                addPods(pod);
            }
            if (workload.runsAllTheTime() && !quota.hasScopes()) {
                addController(workload);
                workload.volumes().forEach(volume -> addClaims(workload, volume));
            }
        }
        if (!quota.hasScopes() && (key.startsWith("count/") || key.startsWith("services"))) {
            database.objects().forEach(this::addObject);
        }
    }

    List<Charge> all() {
        return charges;
    }

    long total() {
        long total = 0;
        for (Charge charge : charges) {
            total = Amounts.add(total, charge.total());
        }
        return total;
    }

    private void add(String what, long count, long each, Supplier<Field> field) {
        if (count > 0 && each > 0) {
            charges.add(new Charge(what, count, each, field));
        }
    }

    private void addPods(PodFootprint pod) {
        int size = pod.workload().size();
        if (key.equals("pods") || key.equals("count/pods")) {
            add(pod.component(), size, 1, pod.workload()::replicas);
        } else if (key.startsWith(LIMITS)) {
            String resource = key.substring(LIMITS.length());
            add(pod.component(), size, pod.limits().get(resource), () -> pod.mainLimit(resource));
        } else {
            String resource = key.startsWith(REQUESTS) ? key.substring(REQUESTS.length()) : key;
            add(pod.component(), size, pod.requests().get(resource), () -> pod.mainRequest(resource));
        }
    }

    private void addController(Workload workload) {
        boolean stateful = workload.controller() == Workload.Controller.STATEFUL_SET;
        if (key.equals(stateful ? "count/statefulsets.apps" : "count/deployments.apps")) {
            add(workload.component(), 1, 1, workload::block);
        }
    }

    private void addClaims(Workload workload, DataVolume volume) {
        if (volume.type() != DataVolume.Type.CLAIM) {
            return;
        }
        if (isKeyFor("requests.storage", volume)) {
            long size = Amounts.measure("storage", volume.size().quantity().orElse(Quantity.ZERO));
            add(workload.component(), claims(workload, volume), size, volume::size);
        } else if (isKeyFor("persistentvolumeclaims", volume) || key.equals("count/persistentvolumeclaims")) {
            add(workload.component(), claims(workload, volume), 1, workload::replicas);
        }
    }

    /** Whether the key is this one, for every class or for the volume's own. */
    private boolean isKeyFor(String plain, DataVolume volume) {
        return key.equals(plain)
                || (key.endsWith(plain)
                        && key.equals(Claims.classOf(volume, context.cluster()).orElse("") + BY_CLASS + plain));
    }

    /** Claims beyond the size before the update that exist already cost nothing more. */
    private int claims(Workload workload, DataVolume volume) {
        if (!looksUpClaims) {
            return workload.size();
        }
        int sizeBefore = context.before()
                .flatMap(old -> old.workload(workload.component()))
                .map(Workload::size)
                .orElse(0);
        int claims = workload.size();
        for (int i = 0; i < Math.min(workload.size() - sizeBefore, CLAIMS_LOOKED_UP); i++) {
            if (Claims.find(database, workload, volume, sizeBefore + i, context.cluster())
                    .isFound()) {
                claims--;
            }
        }
        return claims;
    }

    private void addObject(GeneratedObject object) {
        String name = object.name().text();
        boolean service = object.kind().equals(Kind.SERVICE);
        if (key.equals("count/" + object.kind().resource()) || (service && key.equals("services"))) {
            add(name, 1, 1, object::name);
        } else if (service) {
            add(name, exposures(object.spec()), 1, () -> object.spec().get("type"));
        }
    }

    /** The load balancers or node ports of a Service, whichever the key counts. */
    private int exposures(Field service) {
        String type = service.get("type").text();
        boolean balanced = type.equals("LoadBalancer");
        boolean hasNodePorts = type.equals("NodePort")
                || (balanced && !service.get("allocateLoadBalancerNodePorts").isFalse());
        return switch (key) {
            case "services.loadbalancers" -> balanced ? 1 : 0;
            case "services.nodeports" ->
                hasNodePorts ? Math.max(1, service.get("ports").items().size()) : 0;
            default -> 0;
        };
    }
}
