package io.mysqlpreflight.manifest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Gives a scalar the type that it has once kubectl has turned it into JSON. That is neither YAML 1.1 nor 1.2:
 * {@code y} is true, {@code 010} is 8, {@code 1e3} and {@code 8.0} are integers, {@code 1:30} and dates are text.
 */
final class Scalars {

    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[xX]([0-9a-fA-F]+)|0[oO]?([0-7]+)|0[bB]([01]+)|(0|[1-9][0-9]*))");
    private static final int[] RADIX_BY_GROUP = {0, 0, 16, 8, 2, 10};
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(?:\\.[0-9]+|[0-9]+(?:\\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?");
    private static final int LONGEST_INTEGER = 128;

    private Scalars() {}

    /** Interning lets thousands of similar manifests share their strings. */
    static JsonNode text(String text) {
        return TextNode.valueOf(text.intern());
    }

    /** An unquoted scalar. */
    static JsonNode plain(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> NullNode.getInstance();
            case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON" -> BooleanNode.TRUE;
            case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF" -> BooleanNode.FALSE;
            case ".nan", ".NaN", ".NAN", ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF", "-.inf", "-.Inf", "-.INF" ->
                throw new IllegalArgumentException("JSON has no infinity or NaN; quote the value");
            default -> {
                JsonNode number = parseNumber(text);
                yield number == null ? text(text) : number;
            }
        };
    }

    /** A scalar with an explicit tag such as {@code !!str}. Unknown tags leave it as text. */
    static JsonNode tagged(String tag, String text) {
        String type = tag.startsWith(Tag.PREFIX) ? tag.substring(Tag.PREFIX.length()) : "";
        return switch (type) {
            case "binary" -> binary(text);
            case "int", "float" -> require(plain(text).isNumber(), type, text);
            case "bool" -> require(plain(text).isBoolean(), type, text);
            case "null" -> require(plain(text).isNull(), type, text);
            default -> text(text);
        };
    }

    /** Go writes a whole number without a fraction, so the API server receives an integer. */
    private static JsonNode number(double value) {
        boolean whole = value == Math.rint(value) && Math.abs(value) < 0x1p63;
        return whole ? integer((long) value) : DoubleNode.valueOf(value);
    }

    private static JsonNode integer(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }

    private static @Nullable JsonNode parseNumber(String text) {
        char first = text.charAt(0);
        boolean signOrDigit = first == '-' || first == '+' || (first >= '0' && first <= '9');
        if (!signOrDigit && first != '.') {
            return null;
        }
        String digits = signOrDigit ? text.replace("_", "") : text;
        Matcher integer = INTEGER.matcher(digits);
        if (digits.length() <= LONGEST_INTEGER && integer.matches()) {
            BigInteger value = parseInteger(integer);
            if (value.bitLength() < Long.SIZE) {
                return integer(value.longValue());
            }
        }
        if (DECIMAL.matcher(digits).matches()) {
            double value = Double.parseDouble(digits);
            return Double.isFinite(value) ? number(value) : null;
        }
        return null;
    }

    private static BigInteger parseInteger(Matcher integer) {
        int group = 2;
        while (integer.group(group) == null) {
            group++;
        }
        return new BigInteger(integer.group(1) + integer.group(group), RADIX_BY_GROUP[group]);
    }

    private static JsonNode binary(String text) {
        try {
            return text(new String(Base64.getDecoder().decode(text.replace("\n", "")), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the !!binary value is not base64", e);
        }
    }

    private static JsonNode require(boolean fits, String type, String text) {
        if (!fits) {
            throw new IllegalArgumentException("the value does not fit its tag !!" + type);
        }
        return plain(text);
    }
}
