package io.mysqlpreflight.testing.controlplane;

import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A real etcd and kube-apiserver on loopback, with RBAC. No kubelet or controller runs: a Node created with a status is
 * schedulable, pods need no service account, and a deleted namespace stays terminating.
 */
public final class ControlPlane implements AutoCloseable {

    private final Scratch files = new Scratch();
    private final Deque<Daemon> daemons = new ArrayDeque<>();
    private final String adminToken = UUID.randomUUID().toString();
    private final URI etcdUrl = URI.create("http://127.0.0.1:" + Daemon.freePort());
    private final URI url = URI.create("https://127.0.0.1:" + Daemon.freePort());
    private final List<String> extraFlags;
    private Daemon apiServer;
    private ApiClient.Server server;
    private ApiClient admin;

    private ControlPlane(List<String> extraFlags) {
        this.extraFlags = extraFlags;
    }

    /** For a benchmark, or a test that needs flags of its own; the others use {@link WithControlPlane}. */
    public static ControlPlane start(String... apiServerFlags) {
        ControlPlane plane = new ControlPlane(List.of(apiServerFlags));
        try {
            plane.startEtcd();
            plane.startApiServer();
            return plane;
        } catch (RuntimeException e) {
            plane.close();
            throw e;
        }
    }

    public URI url() {
        return url;
    }

    /** The API server's self-signed certificate chain. */
    public Path certificate() {
        return files.path("apiserver.crt");
    }

    private Path privateKey() {
        return files.path("apiserver.key");
    }

    /** The user {@code admin}, who may do anything. */
    public ApiClient admin() {
        return admin;
    }

    /** A user who may do anything and whom webhooks see under this name, such as an operator's service account. */
    public ApiClient as(String username) {
        return new ApiClient(server, adminToken, Optional.of(username));
    }

    /** An existing service account, with a real token and only the rights that RBAC gives it. */
    public ApiClient serviceAccount(String namespace, String name) {
        String path = "/api/v1/namespaces/%s/serviceaccounts/%s/token".formatted(namespace, name);
        String token = admin.send("POST", path, "application/json", "{\"spec\": {}}")
                .orFail()
                .at("/status/token")
                .asText();
        return new ApiClient(server, token, Optional.empty());
    }

    /** Adds a kube-scheduler, which binds pods to Node objects or says why it cannot. */
    public void startScheduler(String... flags) {
        List<String> line = new ArrayList<>(List.of(
                "--kubeconfig=" + admin.kubeconfig(),
                "--leader-elect=false",
                "--secure-port=0",
                "--kube-api-qps=1000",
                "--kube-api-burst=1000",
                "--v=2"));
        line.addAll(List.of(flags));
        Daemon scheduler = launch("kube-scheduler", line);
        scheduler.awaitReady(() -> scheduler.log().contains("Caches populated"));
    }

    /** Kills the API server; etcd keeps its data. */
    public void stopApiServer() {
        apiServer.close();
        daemons.remove(apiServer);
    }

    /** Starts the API server on its old port, with its old certificate and tokens. */
    public void startApiServer() {
        Path signingKey = files.path("service-account.pem");
        if (!Files.exists(signingKey)) {
            files.write("service-account.pem", Pem.newKeyPair());
        }
        List<String> flags = new ArrayList<>(List.of(
                "--etcd-servers=" + etcdUrl,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--secure-port=" + url.getPort(),
                "--endpoint-reconciler-type=none",
                "--cert-dir=" + certificate().getParent(),
                "--service-account-key-file=" + signingKey,
                "--service-account-signing-key-file=" + signingKey,
                "--service-account-issuer=https://localhost",
                "--token-auth-file=" + files.write("tokens.csv", adminToken + ",admin,admin,system:masters\n"),
                "--authorization-mode=RBAC",
                "--allow-privileged=true",
                "--service-cluster-ip-range=127.1.0.0/16",
                "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition"));
        flags.addAll(extraFlags);
        apiServer = launch("kube-apiserver", flags);
        apiServer.awaitReady(() -> Files.size(privateKey()) > 0);
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(Pem.trusting(certificate()))
                .build();
        server = new ApiClient.Server(url, certificate(), http, files);
        admin = new ApiClient(server, adminToken, Optional.empty());
        apiServer.awaitReady(() -> admin.get("/readyz").ok()
                && admin.get("/api/v1/namespaces/default").ok());
    }

    private void startEtcd() {
        String peer = "http://127.0.0.1:" + Daemon.freePort();
        launch(
                "etcd",
                List.of(
                        "--data-dir=" + files.path("etcd"),
                        // A busy disk would otherwise make writes time out.
                        "--unsafe-no-fsync",
                        "--listen-client-urls=" + etcdUrl,
                        "--advertise-client-urls=" + etcdUrl,
                        "--listen-peer-urls=" + peer,
                        "--initial-advertise-peer-urls=" + peer,
                        "--initial-cluster=default=" + peer));
    }

    private Daemon launch(String program, List<String> flags) {
        List<String> line = new ArrayList<>(List.of(Tools.path(program).toString()));
        line.addAll(flags);
        Daemon daemon = new Daemon(line, files.path(program + ".log"));
        daemons.push(daemon);
        return daemon;
    }

    @Override
    public void close() {
        while (!daemons.isEmpty()) {
            daemons.pop().close();
        }
        files.close();
    }
}
