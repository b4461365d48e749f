package io.mysqlpreflight.operators.ps.rules;

import io.mysqlpreflight.manifest.Field;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The value of a condition in one of the CRD's validation rules. Reading an absent key is an error in CEL, which
 * {@code &&} and {@code ||} forgive only when their other side settles the result.
 *
 * @param meant the value with every absent switch taken as off, which is how the operator reads the manifest
 * @param missing the absent key on which the API server's evaluation fails
 */
record CelValue(boolean meant, Optional<Field> missing) {

    static final CelValue FALSE = new CelValue(false, Optional.empty());

    /** A test that reads the value at a path. */
    static CelValue test(Field spec, String path, Predicate<Field> test) {
        Field field = spec.at(path);
        return new CelValue(test.test(field), field.isPresent() ? Optional.empty() : firstAbsent(spec, path));
    }

    /** {@code has(path) && test}, which reads only the path's parent. */
    static CelValue testIfPresent(Field spec, String path, Predicate<Field> test) {
        Field field = spec.at(path);
        return field.isPresent()
                ? new CelValue(test.test(field), Optional.empty())
                : new CelValue(false, firstAbsent(spec, path.substring(0, path.lastIndexOf('.'))));
    }

    private static Optional<Field> firstAbsent(Field spec, String path) {
        Field field = spec;
        for (String key : path.split("\\.", -1)) {
            field = field.get(key);
            if (field.isAbsent()) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    CelValue not() {
        return new CelValue(!meant, missing);
    }

    CelValue and(CelValue other) {
        return equals(FALSE) || other.equals(FALSE)
                ? FALSE
                : new CelValue(meant && other.meant, missing.or(other::missing));
    }
}
