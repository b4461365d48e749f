package io.mysqlpreflight.cli.options;

import io.mysqlpreflight.cluster.ClusterState;
import io.mysqlpreflight.cluster.files.Batch;
import io.mysqlpreflight.cluster.files.Submission;
import io.mysqlpreflight.engine.Admission;
import io.mysqlpreflight.engine.Engine;
import io.mysqlpreflight.engine.Request;
import io.mysqlpreflight.manifest.Manifest;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A command's manifests, together with the engine and the cluster that judge them. */
public final class Session implements AutoCloseable {

    /**
     * One object's way through admission.
     *
     * @param request the object as the API server would present it, before the defaults
     * @param cluster the state, with the rest of the input applied
     */
    public record Trial(Request request, ClusterState cluster, Admission admission) {}

    private final Engine engine;
    private final Inputs inputs;
    private final Batch batch;
    private final Target target;
    private final UnaryOperator<ClusterState> version;

    Session(Engine engine, Inputs inputs, Target target, UnaryOperator<ClusterState> version) {
        this.engine = engine;
        this.inputs = inputs;
        this.batch = new Batch(inputs.objects());
        this.target = target;
        this.version = version;
    }

    public Engine engine() {
        return engine;
    }

    public Inputs inputs() {
        return inputs;
    }

    /** Defaults, then validates, as applying the object would. */
    public Trial admit(Input input) {
        ClusterState cluster =
                batch.seenBy(input.object(), version.apply(target.views().get()));
        Submission submission = Submission.of(input.kind(), input.object(), cluster);
        Request request = request(submission.object(), submission.previous());
        return new Trial(request, cluster, engine.admit(request, cluster));
    }

    private static Request request(Manifest object, Optional<Manifest> previous) {
        return previous.map(stored -> Request.update(stored, object, "")).orElseGet(() -> Request.create(object, ""));
    }

    @Override
    public void close() {
        target.close();
    }
}
