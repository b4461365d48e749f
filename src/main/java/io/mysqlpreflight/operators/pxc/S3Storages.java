package io.mysqlpreflight.operators.pxc;

import io.mysqlpreflight.manifest.Field;
import io.mysqlpreflight.model.Storage;
import io.mysqlpreflight.operators.percona.Storages;

/** The kinds of S3 storage that particular releases mishandle, whether a schedule, a Backup or a Restore uses them. */
public final class S3Storages {

    private S3Storages() {}

    public static boolean lacksKeys(Storage storage) {
        return storage.type() == Storage.Type.S3 && Storages.lacksCredentials(storage);
    }

    public static boolean hasFolder(Storage storage) {
        return storage.bucket().text().replace("s3://", "").contains("/");
    }

    public static boolean isGoogles(Storage storage) {
        return storage.endpoint().text().contains("storage.googleapis.com");
    }

    public static boolean needsRegionalEndpoint(Storage storage) {
        return storage.type() == Storage.Type.S3 && needsRegionalEndpoint(storage.settings());
    }

    /** Whether the settings leave the endpoint to AWS, in a region that the global endpoint does not serve. */
    public static boolean needsRegionalEndpoint(Field s3) {
        return s3.get("endpointUrl").isEmpty()
                && !s3.get("region").orImplied("us-east-1").text().equals("us-east-1");
    }
}
