package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The server that {@code initDB.clone} copies.
 *
 * @param user the one in the URL; {@code ""} if it has none
 */
record Donor(Field settings, String user, String host) {

    /** What may follow the namespace in a host's name. */
    private static final String DEFAULT_DOMAIN = "(?:\\.svc(?:\\.cluster\\.local\\.?)?)?";

    private static final Pattern LOCAL_HOST =
            Pattern.compile("(?:[^.]+\\.)?[^.]+-instances(?:\\.[^.]+" + DEFAULT_DOMAIN + ")?");

    /** Empty unless the cluster has yet to be cloned. The URL may hold a password, and must not be shown. */
    static Optional<Donor> of(Database database) {
        Field clone = InitDb.pendingIn(database.manifest()).get("clone");
        String url = clone.get("donorUrl").text();
        if (url.isEmpty()) {
            return Optional.empty();
        }
        String address = url.replaceFirst("^\\w+://", "");
        int at = address.lastIndexOf('@');
        return Optional.of(new Donor(
                clone,
                at < 0 ? "" : before(address.substring(0, at), ":"),
                before(address.substring(at + 1), "[:/?]")));
    }

    private static String before(String text, String separator) {
        return text.split(separator, 2)[0];
    }

    /** The Service of this namespace that the host names, if it does. That of a cluster's routers has the cluster's name. */
    Optional<String> serviceIn(String namespace) {
        String name = before(host, "\\.");
        String rest = host.substring(name.length());
        boolean local = rest.isEmpty() || rest.matches(Pattern.quote("." + namespace) + DEFAULT_DOMAIN);
        return local ? Optional.of(name) : Optional.empty();
    }

    Field url() {
        return settings.get("donorUrl");
    }

    Field secret() {
        return settings.at("secretKeyRef.name");
    }

    /** Whether the operator logs in to the donor as this user, with the password in {@link #secret}. */
    boolean isLoggedInAs(String account) {
        return account.equals(user)
                || account.equals(settings.get("rootUser").orImplied("root").text());
    }

    /** The InnoDBCluster of this namespace that the host is a member of, as in {@code c-0.c-instances.ns.svc}. */
    Optional<String> clusterIn(String namespace) {
        List<String> labels = List.of(host.split("\\.", -1));
        for (int i = 0; i < Math.min(2, labels.size()); i++) {
            String service = labels.get(i);
            if (service.endsWith("-instances")
                    && (i + 1 == labels.size() || labels.get(i + 1).equals(namespace))) {
                return Optional.of(service.substring(0, service.lastIndexOf('-')));
            }
        }
        return Optional.empty();
    }

    /** Whether the host is named as the operator names its servers. */
    boolean looksLikeAMember() {
        return host.contains("-instances");
    }

    /** Another Kubernetes cluster may hold the same names under another domain, as a recovery site does. */
    boolean isInDefaultDomain() {
        return LOCAL_HOST.matcher(host).matches();
    }
}
