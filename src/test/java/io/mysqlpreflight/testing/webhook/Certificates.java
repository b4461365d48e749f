package io.mysqlpreflight.testing.webhook;

import io.mysqlpreflight.testing.controlplane.Command;
import io.mysqlpreflight.testing.controlplane.Pem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Makes certificates for localhost with the JDK's keytool, as PEM files in one folder. */
public record Certificates(Path folder) {

    private static final String PASSWORD = "temporary";

    /** The two files, and what they hold. */
    public record Pair(Path certificateFile, Path keyFile, X509Certificate certificate, PrivateKey key) {}

    /** A self-signed ECDSA pair that can sign others. */
    public Pair authority(String commonName) {
        return generate(commonName, "-keyalg", "EC", "-ext", "bc:c");
    }

    public Pair signedBy(String authority, String commonName) {
        return generate(commonName, "-keyalg", "EC", "-signer", authority, "-signerkeypass", PASSWORD);
    }

    public Pair generate(String commonName, String... keytoolOptions) {
        Path store = folder.resolve("certificates.p12");
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-genkeypair"));
        line.addAll(List.of("-keystore", store.toString(), "-storepass", PASSWORD, "-alias", commonName));
        line.addAll(List.of("-dname", "CN=" + commonName, "-ext", "san=dns:localhost,ip:127.0.0.1"));
        line.addAll(List.of(keytoolOptions));
        Command.run(line.toArray(String[]::new)).orFail();
        try {
            KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
            X509Certificate certificate = (X509Certificate) keys.getCertificate(commonName);
            PrivateKey key = (PrivateKey) keys.getKey(commonName, PASSWORD.toCharArray());
            return new Pair(
                    write(commonName + ".crt", "CERTIFICATE", certificate.getEncoded()),
                    write(commonName + ".key", "PRIVATE KEY", key.getEncoded()),
                    certificate,
                    key);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public Path write(String name, String label, byte[] der) throws IOException {
        return Files.writeString(folder.resolve(name), Pem.block(label, der));
    }

    /** A client's context that trusts one authority and shows the given pair. It resumes no earlier session. */
    public static SSLContext client(Pair authority, Pair... shown) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setCertificateEntry("authority", authority.certificate());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        for (Pair pair : shown) {
            store.setKeyEntry("client", pair.key(), PASSWORD.toCharArray(), new X509Certificate[] {pair.certificate()});
        }
        KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(store, PASSWORD.toCharArray());
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }
}
