package io.mysqlpreflight.operators.percona;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.rules.Advisory;
import java.util.List;

/** XtraBackup takes {@code --defaults-file} only as its first argument, and the operators put the user's after their own. */
public final class DefaultsFile {

    private DefaultsFile() {}

    public static void findIn(List<Field> arguments, Advisory.Hits hits) {
        for (Field argument : arguments) {
            if (argument.text().startsWith("--defaults-file")) {
                hits.at(argument);
            }
        }
    }
}
