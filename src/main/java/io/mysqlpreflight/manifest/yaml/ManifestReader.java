package io.mysqlpreflight.manifest.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the documents of files, folders and streams. What cannot be read is noted, and the rest is still read. */
public final class ManifestReader {

    private final List<Document> documents = new ArrayList<>();
    private final List<ReadError> errors = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final Set<String> templates = new HashSet<>();

    public List<Document> documents() {
        return Collections.unmodifiableList(documents);
    }

    public List<ReadError> errors() {
        return Collections.unmodifiableList(errors);
    }

    /** Reads a file of any name, or the YAML and JSON files beneath a folder that are not hidden. */
    public void read(Path path) {
        List<Path> found =
                Files.isDirectory(path) ? FolderWalk.manifestsBeneath(path, this::cannotRead) : List.of(path);
        List<Path> files = found.stream()
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .toList();
        for (ManifestReader file :
                files.parallelStream().map(ManifestReader::ofFile).toList()) {
            documents.addAll(file.documents);
            errors.addAll(file.errors);
        }
    }

    private static ManifestReader ofFile(Path file) {
        ManifestReader reader = new ManifestReader();
        try (InputStream bytes = Files.newInputStream(file)) {
            reader.read(file.toString(), bytes);
        } catch (IOException e) {
            reader.cannotRead(file.toString(), e);
        }
        return reader;
    }

    public void read(String name, InputStream bytes) {
        try {
            Sections.split(name, bytes, this::read);
        } catch (UnreadableException e) {
            errors.add(e.error());
        } catch (IOException e) {
            cannotRead(name, e);
        }
    }

    private void read(Section section) {
        try {
            documents.addAll(Documents.in(section));
        } catch (UnreadableException e) {
            // A template is mended as a whole, so it is reported once, not for each of its documents.
            if (!e.isAbout(ReadError.UNRENDERED_TEMPLATE) || templates.add(section.file())) {
                errors.add(e.error());
            }
        }
    }

    private void cannotRead(String name, IOException e) {
        String cause;
        if (e instanceof NoSuchFileException) {
            cause = "no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission denied";
        } else {
            cause = "cannot be read: "
                    + (e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage());
        }
        errors.add(new ReadError(Location.wholeFile(name), cause));
    }
}
