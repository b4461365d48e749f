package io.mysqlpreflight.rules.built;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.RuleInfo;

/** Whether the terms are well formed. Whether any node meets them is a question for the placement rules. */
final class Affinity implements WorkloadRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "built.affinity",
            "A node selector or an affinity term is not well formed.",
            "The workload gets no pods.",
            "Complete the term: a topologyKey, a weight of 1 to 100, and values that suit the operator.");

    private static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
    private static final String PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
    private static final int HEAVIEST = 100;

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Workload workload, Context context, Refusals refusals) {
        checkNodeSelector(workload.pod().spec().get("nodeSelector"), refusals);
        Field affinity = workload.pod().spec().get("affinity");
        if (!affinity.isWritten()) {
            return;
        }
        checkNodes(affinity.get("nodeAffinity"), refusals);
        checkPods(affinity.get("podAffinity"), refusals);
        checkPods(affinity.get("podAntiAffinity"), refusals);
    }

    /** A bad value only warns: manifests, the vendors' among them, hold placeholders here until they are deployed. */
    private static void checkNodeSelector(Field selector, Refusals refusals) {
        selector.forEachEntry((key, value) -> {
            Metadata.checkKey(key, value, refusals);
            if (!Syntax.LABEL_VALUE.accepts(value.text())) {
                refusals.doubt(
                        value,
                        "\"" + value.text() + "\" is not a label's value, so Kubernetes refuses the pods",
                        "Write the value that the nodes carry");
            }
        });
    }

    private static void checkNodes(Field affinity, Refusals refusals) {
        Field required = affinity.get(REQUIRED);
        if (required.json().isObject()) {
            refusals.require(required, "nodeSelectorTerms");
        }
        required.get("nodeSelectorTerms").items().forEach(term -> Selectors.checkNodeTerm(term, refusals));
        for (Field preference : affinity.get(PREFERRED).items()) {
            checkWeight(preference, refusals);
            Selectors.checkNodeTerm(preference.get("preference"), refusals);
        }
    }

    private static void checkPods(Field affinity, Refusals refusals) {
        affinity.get(REQUIRED).items().forEach(term -> checkPodTerm(term, refusals));
        for (Field preference : affinity.get(PREFERRED).items()) {
            checkWeight(preference, refusals);
            refusals.require(preference, "podAffinityTerm");
            checkPodTerm(preference.get("podAffinityTerm"), refusals);
        }
    }

    private static void checkWeight(Field preference, Refusals refusals) {
        refusals.require(preference, "weight");
        refusals.between(preference.get("weight"), 1, HEAVIEST);
    }

    private static void checkPodTerm(Field term, Refusals refusals) {
        refusals.require(term, "topologyKey");
        refusals.form(term.get("topologyKey"), Syntax.KEY);
        Selectors.checkLabelSelector(term.get("labelSelector"), refusals);
        Selectors.checkLabelSelector(term.get("namespaceSelector"), refusals);
        term.get("namespaces").items().forEach(namespace -> refusals.form(namespace, Syntax.DNS_LABEL));
    }
}
