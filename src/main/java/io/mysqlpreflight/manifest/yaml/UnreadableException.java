package io.mysqlpreflight.manifest.yaml;

/** Abandons the text that is being read. */
final class UnreadableException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final transient ReadError error;

    UnreadableException(Location location, String cause) {
        super(cause, null, false, false);
        this.error = new ReadError(location, cause);
    }

    ReadError error() {
        return error;
    }

    boolean isAbout(String cause) {
        return error.cause().equals(cause);
    }
}
