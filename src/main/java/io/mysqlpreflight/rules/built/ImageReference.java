package io.mysqlpreflight.rules.built;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.TextCache;
import io.mysqlpreflight.model.Container;
import io.mysqlpreflight.model.Workload;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.regex.Pattern;

/** The API server takes any text as an image. The kubelet parses it, and leaves the pod in InvalidImageName. */
public final class ImageReference implements WorkloadRule {

    private static final RuleInfo INFO = RuleInfo.denying(
            "built.image-reference",
            "An image is not of the form registry/repository:tag.",
            "The pods stay in InvalidImageName.",
            "Write the repository in lower case, with no URL scheme, spaces or doubled slashes.");

    private static final int LONGEST = 512;
    private static final String HOST = "(?:[A-Za-z0-9][A-Za-z0-9.-]*+|\\[[\\p{XDigit}:]++])(?::\\d++)?";
    private static final String PART = "[a-z0-9]++(?:(?:__|[._]|-++)[a-z0-9]++)*+";
    private static final Pattern FORM = Pattern.compile("(?:" + HOST + "/)?" + PART + "(?:/" + PART
            + ")*+(?::\\w[\\w.-]{0,127})?(?:@[A-Za-z][\\w+.-]*+:\\p{XDigit}{32,})?");

    private static final TextCache<Boolean> VALID = new TextCache<>(
            image -> image.length() <= LONGEST && FORM.matcher(image).matches());

    public static boolean isValid(String image) {
        return VALID.get(image);
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Workload workload, Context context, Refusals refusals) {

        for (Container container : workload.pod().allContainers()) {
            Field image = container.spec().get("image");
            if (Refusals.isSet(image) && !isValid(image.text())) {
                refusals.stall(
                        image,
                        "\"" + image.text() + "\" is not an image reference",
                        "Write registry/repository:tag, in lower case and with no scheme or spaces");
            }
        }
    }
}
