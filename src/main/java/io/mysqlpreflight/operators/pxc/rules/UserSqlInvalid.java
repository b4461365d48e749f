package io.mysqlpreflight.operators.pxc.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Database;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The operator writes database names and grants into SQL unquoted, and the user's name into an annotation key. */
final class UserSqlInvalid implements Rule<Database> {

    private static final RuleInfo INFO = RuleInfo.denying(
                    "pxc.user-sql-invalid",
                    "A user's name, database or grant makes a statement that MySQL refuses.",
                    "The user is not created or gets no privileges, and only the operator's log says so.",
                    "Use plain identifiers, and only database-level privileges together with dbs.")
            .on("pxc", "1.16+");

    private static final int LONGEST_USER = 32;
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern ANNOTATION_SAFE = Pattern.compile("[\\w.-]*");
    private static final Pattern IDENTIFIER = Pattern.compile("(?!\\d+$)[\\w$\\x{80}-\\x{FFFF}]{1,64}|`[^`]{1,64}`");
    private static final Pattern EVERYTHING = Pattern.compile("(?i)ALL( PRIVILEGES)?");
    private static final Pattern DYNAMIC_PRIVILEGE = Pattern.compile("[A-Z]+_[A-Z_]+");
    private static final Set<String> ON_A_DATABASE = Set.of(
            "ALL",
            "ALL PRIVILEGES",
            "ALTER",
            "ALTER ROUTINE",
            "CREATE",
            "CREATE ROUTINE",
            "CREATE TEMPORARY TABLES",
            "CREATE VIEW",
            "DELETE",
            "DROP",
            "EVENT",
            "EXECUTE",
            "GRANT OPTION",
            "INDEX",
            "INSERT",
            "LOCK TABLES",
            "REFERENCES",
            "SELECT",
            "SHOW VIEW",
            "TRIGGER",
            "UPDATE",
            "USAGE");
    private static final Set<String> GLOBAL = Set.of(
            "CREATE ROLE",
            "CREATE TABLESPACE",
            "CREATE USER",
            "DROP ROLE",
            "FILE",
            "PROCESS",
            "RELOAD",
            "REPLICATION CLIENT",
            "REPLICATION SLAVE",
            "SHOW DATABASES",
            "SHUTDOWN",
            "SUPER");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Database database, Context context, Findings out) {
        for (Field user : database.spec().get("users").items()) {
            checkName(user.get("name"), out);
            for (Field schema : user.get("dbs").items()) {
                if (!IDENTIFIER.matcher(schema.text()).matches()) {
                    out.at(schema)
                            .subject(schema.text())
                            .problem(
                                    "\"%s\" goes into CREATE DATABASE unquoted, which fails, so the user is never created",
                                    schema.text())
                            .fix("Use only letters, digits and underscores");
                }
            }
            List<Field> grants = user.get("grants").items();
            grants.forEach(grant -> checkGrant(grant, !user.get("dbs").isEmpty(), out));
            checkAllStandsAlone(grants, out);
        }
    }

    private static void checkAllStandsAlone(List<Field> grants, Findings out) {
        for (Field grant : grants) {
            if (grants.size() > 1 && EVERYTHING.matcher(grant.text()).matches()) {
                out.at(grant)
                        .problem("%s cannot be listed with other privileges, so the whole GRANT fails", grant.text())
                        .fix("Keep it alone; withGrantOption adds GRANT OPTION");
            }
        }
    }

    private static void checkName(Field name, Findings out) {
        if (name.text().length() > LONGEST_USER) {
            out.at(name)
                    .problem(
                            "\"%s\" is over MySQL's %d characters, so the user is never created",
                            name.text(), LONGEST_USER)
                    .fix("Choose a shorter name");
        } else if (!ANNOTATION_SAFE.matcher(name.text()).matches()) {
            out.at(name)
                    .problem(
                            "\"%s\" becomes part of an annotation key that Kubernetes refuses, which fails every reconcile",
                            name.text())
                    .fix("Use only letters, digits, '.', '_' and '-'; hosts go under hosts");
        }
    }

    private static void checkGrant(Field grant, boolean onDatabases, Findings out) {
        for (String part : grant.text().split(",", -1)) {
            String privilege = SPACE.matcher(part.strip()).replaceAll(" ").toUpperCase(Locale.ROOT);
            boolean global = GLOBAL.contains(privilege)
                    || DYNAMIC_PRIVILEGE.matcher(privilege).matches();
            if (global && onDatabases) {
                out.at(grant)
                        .subject(privilege)
                        .problem(
                                "%s cannot be granted on a database, so the whole GRANT fails and the user gets nothing",
                                privilege)
                        .fix("Remove it, or give it to a user without dbs");
            } else if (!global && !ON_A_DATABASE.contains(privilege)) {
                out.at(grant)
                        .subject(privilege)
                        .likely()
                        .problem(
                                "\"%s\" is not a privilege, so the whole GRANT fails%s",
                                privilege, Spelling.hint(privilege, ON_A_DATABASE))
                        .fix("Write the privilege's name alone");
            }
        }
    }
}
