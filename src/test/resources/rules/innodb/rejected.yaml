rule: innodb.name-too-long
object: innodb/cluster
rows:
  - denies: 29 characters
    set: {metadata.name: a23456789-123456789-123456789}
    at: metadata.name
    says: [29 characters, at most 28]
  - silent: 28 characters
    set: {metadata.name: a23456789-123456789-12345678}
---
rule: innodb.version-unsupported
object: innodb/cluster
at: spec.version
rows:
  - denies: MySQL 5.7
    set: {spec.version: 5.7.44}
    says: 5.7.44
  - denies: the disabled version
    set: {spec.version: 8.0.29}
    says: 8.0.29
  - denies: a later series than one that is accepted whole
    release: 2.1.5
    set: {spec.version: 9.0.1}
    at: spec.version
    says: "newer than 8.4, the newest"
  - silent: the release that does not disable it
    release: 2.0.5
    set: {spec.version: 8.0.29}
  - denies: a suffix
    set: {spec.version: 8.0.36-debian}
    says: [8.0.36-debian, Write 8.0.36]
  - denies: a patch newer than the operator
    release: 2.0.13
    set: {spec.version: 8.0.40}
    says: [8.0.40, 8.0.36, 2.0.13]
  - silent: a release that accepts its whole series
    release: 2.0.14
    set: {spec.version: 8.0.40}
  - warns: a release known only from its notes
    release: 2.1.8
    set: {spec.version: 9.1.0}
    says: use 8.4.6
  - warns: the release that applies any change of version
    release: 2.0.5
    before: {spec.version: 8.0.30}
    set: {spec.version: 8.0.31}
    says: 8.0.31
  - silent: a release that is not known at all
    release: 2.3.0
    set: {spec.version: 26.7.0}
---
rule: innodb.invalid-setting
object: innodb/cluster
rows:
  - denies: a pull policy in lower case
    set: {spec.imagePullPolicy: ifnotpresent}
    at: spec.imagePullPolicy
    says: Use IfNotPresent
  - denies: server id 0
    set: {spec.baseServerId: 0}
    at: spec.baseServerId
    says: 1 to 4000000000
  - denies: a placeholder of the user's own
    set: {spec.serviceFqdnTemplate: "{service}.{namespace}.svc.{cluster}"}
    at: spec.serviceFqdnTemplate
    says: "{cluster}"
  - silent: the edges of what is allowed
    set: {spec.imagePullPolicy: Never, spec.baseServerId: 4000000000, spec.serviceFqdnTemplate: "{service}.{namespace}"}
---
rule: innodb.logs
object: innodb/cluster
rows:
  - denies: collected but not enabled
    set: {spec.logs: {slowQuery: {collect: true}, collector: {image: fluentd, fluentd: {}}}}
    at: spec.logs.slowQuery.enabled
    says: is collected
  - denies: no collector
    set: {spec.logs: {error: {collect: true}}}
    at: spec.logs.collector.image
    says: error log
  - denies: a collector without fluentd, even with nothing to collect
    set: {spec.logs: {collector: {image: fluentd}}}
    at: spec.logs.collector.fluentd
    says: is missing
  - silent: the error log is always enabled
    set: {spec.logs: {error: {collect: true}, collector: {image: fluentd, fluentd: {}}}}
---
rule: innodb.selector-overridden
object: innodb/cluster
rows:
  - denies: the labels that a chart adds to everything
    set: {spec.podLabels: {app.kubernetes.io/managed-by: Helm}}
    at: spec.podLabels.app.kubernetes.io/managed-by
    says: [Helm, mysql-operator]
  - denies: a router's tier
    set: {spec.router.podLabels: {tier: database}}
    at: spec.router.podLabels.tier
    says: database
  - silent: the same value, and a key of one's own
    set: {spec.podLabels: {tier: mysql, app.kubernetes.io/part-of: shop}}
---
rule: innodb.image-repository
object: innodb/cluster
at: spec.imageRepository
rows:
  - denies: a trailing slash
    set: {spec.imageRepository: registry.example.com/mysql/}
    says: mysql//community-operator
  - warns: the server's whole image
    set: {spec.imageRepository: registry.example.com/mysql/community-server}
    says: community-server/community-operator
  - warns: the old default under a release with new image names
    set: {spec.imageRepository: mysql}
    says: mysql/community-operator
  - silent: the old default under an old release
    release: 2.0.8
    set: {spec.imageRepository: mysql}
  - silent: a mirror with a port
    set: {spec.imageRepository: "registry.example.com:5000/mysql"}
