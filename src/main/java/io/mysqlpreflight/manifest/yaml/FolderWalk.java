package io.mysqlpreflight.manifest.yaml;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds the YAML and JSON files beneath a folder, through links, leaving out what is hidden. */
final class FolderWalk extends SimpleFileVisitor<Path> {

    private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".json");

    private final Path folder;
    private final BiConsumer<String, IOException> onFailure;
    private final List<Path> files = new ArrayList<>();

    private FolderWalk(Path folder, BiConsumer<String, IOException> onFailure) {
        this.folder = folder;
        this.onFailure = onFailure;
    }

    /** The files in order of their paths; {@code onFailure} is told of each path that could not be entered. */
    static List<Path> manifestsBeneath(Path folder, BiConsumer<String, IOException> onFailure) {
        FolderWalk walk = new FolderWalk(folder, onFailure);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException e) {
            onFailure.accept(folder.toString(), e);
        }
        Collections.sort(walk.files);
        return walk.files;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path entry, BasicFileAttributes attributes) {
        return isHidden(entry) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path entry, BasicFileAttributes attributes) {
        String name = entry.toString().toLowerCase(Locale.ROOT);
        if (!attributes.isOther() && !isHidden(entry) && EXTENSIONS.stream().anyMatch(name::endsWith)) {
            files.add(entry);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path entry, IOException e) {
        // A link that leads back up holds nothing new.
        if (!(e instanceof FileSystemLoopException) && !isHidden(entry)) {
            onFailure.accept(entry.toString(), e);
        }
        return FileVisitResult.CONTINUE;
    }

    /** The folder itself was asked for, whatever its name. */
    private boolean isHidden(Path entry) {
        return !entry.equals(folder) && String.valueOf(entry.getFileName()).startsWith(".");
    }
}
