package io.mysqlpreflight.webhook.telemetry;

import java.time.Instant;
import java.time.InstantSource;

/** The time in RFC 3339, to the millisecond. The JDK's formatter is slow, so it runs once a second at most. */
final class Timestamps {

    private record Second(long sinceEpoch, String text) {

        static Second of(long sinceEpoch) {
            return new Second(
                    sinceEpoch, Instant.ofEpochSecond(sinceEpoch).toString().replace('Z', '.'));
        }
    }

    private final InstantSource clock;
    private volatile Second latest = Second.of(0);

    Timestamps(InstantSource clock) {
        this.clock = clock;
    }

    String now() {
        long millis = clock.millis();
        Second second = latest;
        if (second.sinceEpoch() != millis / 1000) {
            second = Second.of(millis / 1000);
            latest = second;
        }
        String threeDigits = Long.toString(1000 + millis % 1000).substring(1);
        return second.text() + threeDigits + "Z";
    }
}
