package io.mysqlpreflight.operators.innodb.rules;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Spelling;
import io.mysqlpreflight.model.Subject;
import io.mysqlpreflight.operators.innodb.adapter.Feature;
import io.mysqlpreflight.operators.innodb.adapter.InitDb;
import io.mysqlpreflight.operators.innodb.adapter.Profile;
import io.mysqlpreflight.rules.Context;
import io.mysqlpreflight.rules.Findings;
import io.mysqlpreflight.rules.Rule;
import io.mysqlpreflight.rules.RuleInfo;
import java.util.List;
import java.util.stream.Stream;

/** Options are handed to MySQL Shell unchecked, hours or days after they were written. */
final class ShellOptions implements Rule<Subject> {

    private static final RuleInfo INFO = RuleInfo.warning(
                    "innodb.shell-option",
                    "An option for MySQL Shell's dump or load is misspelt, belongs to the other of the two, or makes it do nothing.",
                    "The backup or the restore fails, or succeeds without any data.",
                    "Correct or remove the option.")
            .on("innodb");

    private static final List<String> SHARED = List.of(
            "dryRun",
            "threads",
            "showProgress",
            "excludeSchemas",
            "includeSchemas",
            "excludeTables",
            "includeTables",
            "excludeUsers",
            "includeUsers",
            "excludeEvents",
            "includeEvents",
            "excludeRoutines",
            "includeRoutines",
            "excludeTriggers",
            "includeTriggers",
            "checksum");
    private static final List<String> FOR_DUMP = List.of(
            "bytesPerChunk",
            "chunking",
            "compatibility",
            "compression",
            "consistent",
            "dataOnly",
            "ddlOnly",
            "defaultCharacterSet",
            "events",
            "maxRate",
            "ocimds",
            "routines",
            "skipConsistencyChecks",
            "triggers",
            "tzUtc",
            "users");
    private static final List<String> FOR_LOAD = List.of(
            "analyzeTables",
            "backgroundThreads",
            "characterSet",
            "createInvisiblePKs",
            "deferTableIndexes",
            "handleGrantErrors",
            "ignoreExistingObjects",
            "ignoreVersion",
            "loadData",
            "loadDdl",
            "loadIndexes",
            "loadUsers",
            "maxBytesPerTransaction",
            "resetProgress",
            "sessionInitSql",
            "skipBinlog",
            "updateGtidSet",
            "waitDumpTimeout");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Subject subject, Context context, Findings out) {
        for (Profile profile : Profile.allIn(subject.spec())) {
            check(profile.method().get("dumpOptions"), FOR_DUMP, FOR_LOAD, "backup", out);
        }
        if (!InitDb.isOver(subject.manifest())) {
            check(Feature.DUMP_LOAD_OPTIONS.in(subject), FOR_LOAD, FOR_DUMP, "restore", out);
        }
    }

    private static void check(Field options, List<String> own, List<String> foreign, String task, Findings out) {
        options.entries().forEach((key, value) -> {
            if (key.equals("dryRun") && value.isTrue()) {
                out.at(value)
                        .problem("makes the %s report success without copying any data", task)
                        .fix("Remove it");
            } else if (foreign.contains(key)) {
                out.at(value)
                        .problem("is not an option of a %s, so MySQL Shell refuses to run it", task)
                        .fix("Remove it");
            } else if (!own.contains(key) && !SHARED.contains(key)) {
                // Anything that is not a near miss may be an option of a newer Shell.
                Spelling.nearest(
                                key,
                                Stream.concat(own.stream(), SHARED.stream()).toList())
                        .ifPresent(meant -> out.at(value)
                                .problem("is not an option, so MySQL Shell refuses to run the %s", task)
                                .fix("Write %s", meant));
            }
        });
    }
}
