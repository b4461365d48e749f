package io.mysqlpreflight.manifest;

/** A container image reference. A part that the reference lacks is {@code ""}. */
public record Image(String repository, String tag, String digest) {

    private static final TextCache<Image> PARSED = new TextCache<>(Image::read);

    public static Image parse(String reference) {
        return PARSED.get(reference);
    }

    private static Image read(String reference) {
        int at = reference.indexOf('@');
        String tagged = at < 0 ? reference : reference.substring(0, at);
        String digest = at < 0 ? "" : reference.substring(at + 1);
        int colon = tagged.lastIndexOf(':');
        // A colon before the last slash belongs to the registry's port.
        return colon > tagged.lastIndexOf('/')
                ? new Image(tagged.substring(0, colon), tagged.substring(colon + 1), digest)
                : new Image(tagged, "", digest);
    }

    /** The last part of the repository, which mirrors keep. */
    public String name() {
        return repository.substring(repository.lastIndexOf('/') + 1);
    }
}
