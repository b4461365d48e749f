package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.cluster.Lookup;
import io.mysqlpreflight.cluster.fleet.Fleet;
import io.mysqlpreflight.cluster.fleet.Layout;
import io.mysqlpreflight.cluster.fleet.Requirement;
import io.mysqlpreflight.cluster.footprint.Footprint;
import io.mysqlpreflight.cluster.footprint.PodFootprint;
import io.mysqlpreflight.cluster.scheduling.NodeFilter;
import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Image;
import io.mysqlpreflight.manifest.Version;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.FootprintRule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The scheduler does not know which processors an image is built for, and Percona built for x86-64 alone until 2025. */
final class ImageArchitecture implements FootprintRule {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "pxc.image-architecture",
                    "A pod may land on an arm64 node, and one of its images is built for amd64 alone.",
                    "The container ends at once with \"exec format error\".",
                    "Select amd64 nodes, or use the images of operator 1.19 or later.")
            .on("pxc")
            .see("https://github.com/percona/percona-xtradb-cluster-operator/issues/1646");

    private static final String ARCHITECTURE = "kubernetes.io/arch";

    /** Older tags than these have no arm64 build, unless they say so. */
    private static final Map<String, Version> FIRST_FOR_ARM = Map.of(
            "percona-xtradb-cluster", new Version(8, 0, 37),
            "haproxy", new Version(2, 8, 17),
            "proxysql2", new Version(2, 7, 3));

    private static final Pattern FOR_ARM = Pattern.compile("multi|arm64|aarch64");
    private static final Pattern OPERATORS_OWN =
            Pattern.compile("1\\.\\d+\\.\\d+-(haproxy|proxysql|logcollector|pxc).*");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Footprint footprint, Context context, Findings out) {
        Lookup<Fleet> nodes = context.cluster().fleet();
        if (nodes.value().filter(fleet -> !fleet.mayHaveArchitecture("arm64")).isPresent()) {
            return;
        }
        for (PodFootprint pod : footprint.pods()) {
            if (pod.workload().runsAllTheTime()) {
                firstWithoutArm(pod)
                        .ifPresent(image -> out.known(nodes).ifPresent(fleet -> check(pod, image, fleet, out)));
            }
        }
    }

    private static Optional<Field> firstWithoutArm(PodFootprint pod) {
        return pod.spec().get("containers").items().stream()
                .map(container -> container.get("image"))
                .filter(image -> lacksArm(Image.parse(image.text())))
                .findFirst();
    }

    private static boolean lacksArm(Image image) {
        if (!image.repository().endsWith("percona/" + image.name())
                || FOR_ARM.matcher(image.tag()).find()) {
            return false;
        }
        Version first = FIRST_FOR_ARM.get(image.name());
        if (first == null) {
            return image.name().equals("percona-xtradb-cluster-operator")
                    && OPERATORS_OWN.matcher(image.tag()).matches();
        }

        return Version.parse(image.tag())
                .filter(version -> version.asTagBefore(first))
                .isPresent();
    }

    private static void check(PodFootprint pod, Field image, Fleet fleet, Findings out) {
        Layout layout = fleet.layout();
        BitSet open = new NodeFilter(pod, layout).admitted();
        BitSet arm = layout.meeting(Requirement.equalTo(ARCHITECTURE, "arm64"));
        if (!open.intersects(arm)) {
            return;
        }
        if (open.stream().anyMatch(node -> !arm.get(node))) {
            out.at(pod.spec().get("nodeSelector"))
                    .subject(pod.component())
                    .problem("the %s pods may land on arm64 nodes, where %s cannot run", pod.component(), image.text())
                    .fix("Add %s: amd64", ARCHITECTURE);
        } else {
            out.at(image)
                    .subject(pod.component())
                    .problem(
                            "%s is built for amd64 alone, and every node open to the %s pods is arm64",
                            image.text(), pod.component())
                    .fix("Use amd64 nodes, or the images of operator 1.19 or later");
        }
    }
}
