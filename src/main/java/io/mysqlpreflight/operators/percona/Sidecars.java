package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Kind;
import io.mysqlpreflight.model.Accounts;
import io.mysqlpreflight.model.Reference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The containers and volumes that a user adds to one of the operator's pods. */
public final class Sidecars {

    private Sidecars() {}

    /** The names in a written list that are missing from the built one, because the operator has an item of that name. */
    public static List<Field> leftOut(Field written, Field built) {
        if (written.isEmpty()) {
            return List.of();
        }
        Set<String> own = new HashSet<>();
        for (Field item : built.items()) {
            Field name = item.get("name");
            if (name.isPresent() && !name.isWritten()) {
                own.add(name.text());
            }
        }
        return written.items().stream()
                .map(item -> item.get("name"))
                .filter(name -> own.contains(name.text()))
                .toList();
    }

    /**
     * What the sidecars in a component's block read from the users Secret, or from the operator's copy of it, and the
     * operator will not put there.
     *
     * @param generated the keys that the operator fills in
     */
    public static List<Reference> ownUserKeys(Field block, Accounts accounts, List<String> generated) {
        List<Reference> references = new ArrayList<>();
        for (Field sidecar : block.get("sidecars").items()) {
            for (Field variable : sidecar.get("env").items()) {
                Field selector = variable.at("valueFrom.secretKeyRef");
                Field key = selector.get("key");
                if (needs(selector, accounts) && !key.isEmpty() && !generated.contains(key.text())) {
                    references.add(new Reference(
                            Kind.SECRET,
                            key.implying(accounts.secret().text()),
                            List.of(key.text()),
                            Reference.Need.PARTIAL,
                            "sidecar " + sidecar.get("name").text() + " cannot start"));
                }
            }
        }
        return references;
    }

    private static boolean needs(Field selector, Accounts accounts) {
        String name = selector.get("name").text();
        return !selector.get("optional").isTrue()
                && (name.equals(accounts.secret().text())
                        || accounts.liveSecret().filter(name::equals).isPresent());
    }
}
