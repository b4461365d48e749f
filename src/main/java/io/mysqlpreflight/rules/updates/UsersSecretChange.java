package io.mysqlpreflight.rules.updates;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Database;
import java.util.Optional;

/** A move to another users Secret, under an operator that makes up whatever passwords that one lacks. */
record UsersSecretChange(String from, Field to) {

    static Optional<UsersSecretChange> between(Database before, Database after) {
        String from = before.accounts().secret().text();
        Field to = after.accounts().secret();
        boolean moved = !from.isEmpty() && !to.isEmpty() && !to.text().equals(from);
        return moved && after.accounts().generated() ? Optional.of(new UsersSecretChange(from, to)) : Optional.empty();
    }
}
