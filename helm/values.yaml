image:
  # No image is published: build one and push it to a registry of yours (docs/install.md).
  repository: mysql-preflight
  # Defaults to the chart's appVersion.
  tag: ""
  # sha256:..., which wins over the tag.
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The policy file, which `mysql-preflight check --policy` reads too. Running pods pick up a change by themselves.
policy:
  # audit only records findings, warn also shows them, enforce also denies.
  mode: enforce
  # Namespace name to mode.
  namespaces: {}
  # Rule id to off, warn or deny. An unknown id is refused, unless image.tag or image.digest may name another release.
  rules: {}
  # Whether the annotation mysql-preflight.io/skip turns a denial into a warning.
  allowSkipAnnotation: true
  # True where no autoscaler adds nodes, so that a shortage denies.
  fixedFleet: false
  # Users whose writes are never judged, such as an operator under an unusual account name.
  exemptUsers: []
  defaults:
    antiAffinity:
      enabled: true
      topologyKey: kubernetes.io/hostname
      hostWeight: 100
      zoneWeight: 50
    probes:
      enabled: true
      minTimeoutSeconds: 5

webhook:
  # The control plane of a private GKE cluster reaches only ports 443 and 10250.
  port: 10250
  # Lookups get three fifths of this, so that a slow API server yields "not checked" and not a timeout.
  timeoutSeconds: 5
  # Fail refuses clusters and restores while no replica answers. Defaults and backups always fail open.
  failurePolicy: Ignore
  # Left alone, as kube-system and the release's own namespace always are.
  excludedNamespaces: []
  # A stopping pod keeps serving this long, while the API servers learn that it is going.
  shutdownDelaySeconds: 5
  # Refuses callers without a client certificate. The API server must be configured to show one.
  clientAuth:
    # A ConfigMap whose key ca.crt holds the CA that signs it.
    caConfigMap: ""
    # The common names to let in; empty lets in any.
    names: []

# By default cert-manager makes a long-lived CA and a short-lived leaf, and injects the CA into the webhooks.
tls:
  # The alert on expiry fires three days ahead, so keep renewBefore above that, and below duration.
  duration: 720h
  renewBefore: 240h
  # An existing issuer instead of the chart's CA, as {name, kind, group}. It must fill in ca.crt.
  issuerRef: {}
  # A kubernetes.io/tls Secret for SERVICE.NAMESPACE.svc, instead of cert-manager. Needs caBundle.
  existingSecret: ""
  # The PEM certificate of the CA that signed existingSecret.
  caBundle: ""

# The key behind the password fingerprints on Backups. By default cert-manager generates it once and never rotates it.
fingerprintKey:
  # A Secret of yours, in which every entry is a key and the entry "current" signs.
  existingSecret: ""

rbac:
  create: true
  # Secrets and ConfigMaps are read by name, never listed. Name namespaces to allow it only there.
  secretNamespaces: []
  # Without nodes and pods, the capacity and placement rules say "not checked".
  readNodesAndPods: true

# Argo CD and Flux hide admission warnings, so findings are also recorded as Events.
events:
  enabled: true

replicas: 2

# Enough for about 1,000 nodes. docs/scale.md sizes larger clusters; keep the limit 192Mi or more above the heap.
# The limits on a request's size assume 128 or more.
heapMiB: 128
resources:
  requests:
    cpu: 100m
    memory: 256Mi
  # No CPU limit: throttling would slow the start and every review.
  limits:
    memory: 384Mi

# Rendered only with two replicas or more.
podDisruptionBudget:
  enabled: true

networkPolicy:
  enabled: true
  # The API servers' addresses, and those that their calls come from if they differ, as behind Konnectivity.
  # Empty allows any, since no selector can name an API server.
  apiServerCidrs: []
  # The ports that the API servers listen on, behind the kubernetes Service.
  apiServerPorts: [443, 6443, 8443, 16443]
  # NetworkPolicy peers that may read the metrics. Empty allows any.
  metricsFrom: []

monitoring:
  # The first two need the Prometheus Operator's CRDs, the third Grafana's dashboard sidecar.
  serviceMonitor:
    enabled: false
    interval: 30s
    labels: {}
  alerts:
    enabled: false
    labels: {}
  dashboard:
    enabled: false
    labels:
      grafana_dashboard: "1"

# Set runAsUser and runAsGroup to null on OpenShift, which assigns its own.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile:
    type: RuntimeDefault

fullnameOverride: ""
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
