package io.mysqlpreflight.testing.controlplane;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a client and the real API server, to record its requests and to fail them on demand. */
public final class FaultyProxy implements AutoCloseable {

    private static final int FORWARD = 0;
    private static final int HANG_UP = -1;

    private final URI target;
    private final HttpClient upstream;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final Set<InputStream> streams = ConcurrentHashMap.newKeySet();
    private final Set<InputStream> silenced = ConcurrentHashMap.newKeySet();
    private volatile int status = FORWARD;
    private volatile Duration delay = Duration.ZERO;

    public FaultyProxy(ControlPlane plane) throws IOException {
        target = plane.url();
        upstream = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(Pem.trusting(plane.certificate()))
                .build();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    /** For {@link ApiClient#kubeconfig(URI)}. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    /** Each as {@code GET /path?query}. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    public void forgetRequests() {
        requests.clear();
    }

    /** Serves the paths that start with this one in the API server's place. */
    public void intercept(String path, HttpHandler handler) {
        server.createContext(path, handler);
    }

    /** Answers new requests with this status. */
    public void answer(int newStatus) {
        status = newStatus;
    }

    /** Closes the connections of new requests with no answer, as a load balancer does with nothing behind it. */
    public void hangUp() {
        status = HANG_UP;
    }

    /** Holds new requests this long. */
    public void delay(Duration newDelay) {
        delay = newDelay;
    }

    /** The watches that are open now hear nothing more, and stay open. */
    public void silenceWatches() {
        silenced.addAll(streams);
    }

    /** Breaks the connections of the open watches. */
    public void cutWatches() throws IOException {
        for (InputStream stream : streams) {
            stream.close();
        }
    }

    public void heal() {
        status = FORWARD;
        delay = Duration.ZERO;
    }

    private void handle(HttpExchange exchange) throws IOException {
        requests.add(exchange.getRequestMethod() + " " + exchange.getRequestURI());
        try {
            Thread.sleep(delay.toMillis());
            int refusal = status;
            if (refusal == FORWARD) {
                forward(exchange);
            } else if (refusal != HANG_UP) {
                exchange.getResponseHeaders().set("Retry-After", "1");
                exchange.sendResponseHeaders(refusal, -1);
            }
            exchange.close();
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void forward(HttpExchange exchange) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(target + exchange.getRequestURI().toString()))
                .method(
                        exchange.getRequestMethod(),
                        BodyPublishers.ofByteArray(exchange.getRequestBody().readAllBytes()));
        for (String header : List.of("Authorization", "Accept", "Content-Type")) {
            exchange.getRequestHeaders()
                    .getOrDefault(header, List.of())
                    .forEach(value -> request.header(header, value));
        }
        HttpResponse<InputStream> response = upstream.send(request.build(), BodyHandlers.ofInputStream());
        InputStream body = response.body();
        streams.add(body);
        try (body) {
            exchange.sendResponseHeaders(response.statusCode(), 0);
            exchange.getResponseBody().flush();
            byte[] buffer = new byte[16_384];
            for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
                if (!silenced.contains(body)) {
                    exchange.getResponseBody().write(buffer, 0, count);
                    exchange.getResponseBody().flush();
                }
            }
        } finally {
            streams.remove(body);
        }
    }

    @Override
    public void close() throws IOException {
        cutWatches();
        server.stop(0);
        threads.shutdownNow();
    }
}
