package io.mysqlpreflight.model;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.manifest.Manifest;
import java.util.List;
import java.util.Optional;

/**
 * A MySQL cluster, and everything that its operator will build for it.
 *
 * @param workloads the servers first, then every other enabled component and the Jobs that it will run
 * @param objects the Services, disruption budgets and CronJobs
 * @param paused true when the cluster is to be stopped; the workloads keep the sizes they have when it runs
 * @param tls whether the servers use TLS, at the field that decides it
 */
public record Database(
        Manifest manifest,
        Release release,
        Mysql mysql,
        List<Workload> workloads,
        List<GeneratedObject> objects,
        Accounts accounts,
        BackupSetup backups,
        List<Reference> references,
        List<RequiredApi> requiredApis,
        Field paused,
        Field tls)
        implements Subject {

    /** The MySQL servers that hold the data. */
    public Workload servers() {
        return workloads.get(0);
    }

    /** The volume of the servers' data directory. */
    public DataVolume dataVolume() {
        return servers().volumes().get(0);
    }

    /** The name of the claim that holds the first server's data. */
    public String firstDataClaim() {
        return dataVolume().name() + "-" + servers().name().text() + "-0";
    }

    public Optional<Workload> workload(String component) {
        for (Workload workload : workloads) {
            if (workload.component().equals(component)) {
                return Optional.of(workload);
            }
        }
        return Optional.empty();
    }

    /** Whether the operator reports an error, so that an edit may be the way back from an earlier one. */
    public boolean isFailing() {
        return manifest.status().get("state").text().equals("error");
    }
}
