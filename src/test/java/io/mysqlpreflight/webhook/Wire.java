package io.mysqlpreflight.webhook;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.cert.X509Certificate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;

/** One TLS connection driven by hand, for what a well-behaved client would not send or would quietly retry. */
final class Wire implements AutoCloseable {

    record Answer(int status, String headers, String body) {}

    private static final Pattern LENGTH = Pattern.compile("content-length: (\\d+)");

    private final SSLSocket socket;
    private final InputStream in;

    Wire(SSLContext tls, URI server) throws IOException {
        socket = (SSLSocket) tls.getSocketFactory().createSocket(server.getHost(), server.getPort());
        socket.setSoTimeout(30_000);
        socket.setTcpNoDelay(true);
        in = new BufferedInputStream(socket.getInputStream());
    }

    Answer validate(String body) throws IOException {
        return post("/validate", body.getBytes(StandardCharsets.UTF_8));
    }

    Answer post(String path, byte[] body) throws IOException {
        begin(path, "Content-Length: " + body.length);
        socket.getOutputStream().write(body);
        return answer();
    }

    /** Sends the head of a request to {@code /validate}, with this header to say how long its body is. */
    void begin(String framing) throws IOException {
        begin("/validate", framing);
    }

    private void begin(String path, String framing) throws IOException {
        send("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n" + framing
                + "\r\n\r\n");
    }

    void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }

    Answer answer() throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException("the connection closed after: " + head);
            }
            head.append(Character.toLowerCase((char) next));
        }
        Matcher length = LENGTH.matcher(head);
        byte[] body = in.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
        int status = Integer.parseInt(head.substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
        return new Answer(status, head.toString(), new String(body, StandardCharsets.UTF_8));
    }

    X509Certificate serverCertificate() throws IOException {
        return (X509Certificate) socket.getSession().getPeerCertificates()[0];
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
