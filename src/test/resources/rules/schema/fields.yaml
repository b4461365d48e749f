rule: schema.misspelt-field
object: innodb/cluster
rows:
  - denies: wrong letter case, with no CRD at hand
    set: {spec.podspec: {nodeName: a}}
    at: spec.podspec
    says: did you mean podSpec?
  - denies: a slip inside podSpec
    set: {spec.podSpec.afinity: {}}
    at: spec.podSpec.afinity
    says: affinity
  - denies: swapped letters deep in a list
    set: {spec.podSpec.containers: [{name: mysql, resources: {limtis: {cpu: 1}}}]}
    at: spec.podSpec.containers[0].resources.limtis
    says: limits
  - denies: a field that was pruned, seen in what kubectl applied
    set:
      "metadata.annotations[kubectl.kubernetes.io/last-applied-configuration]": >-
        {"metadata":{"name":"orders"},"spec":{"instances":3,"podspec":{"nodeName":"a"}}}
    at: spec.podspec
    says: podSpec
  - silent: the applied text is of an older state of the object
    set:
      "metadata.annotations[kubectl.kubernetes.io/last-applied-configuration]": >-
        {"metadata":{"name":"orders"},"spec":{"instances":5,"podspec":{"nodeName":"a"}}}
  - silent: the applied text has the slip, but the object has the right field
    set:
      spec.podSpec: {nodeName: a}
      "metadata.annotations[kubectl.kubernetes.io/last-applied-configuration]": >-
        {"metadata":{"name":"orders"},"spec":{"podspec":{"nodeName":"a"}}}
  - silent: the right name is there too
    set: {spec.podSpec: {afinity: {}, affinity: {}}}
  - silent: a field of a newer Kubernetes
    set: {spec.podSpec.quantumScheduling: true}
  - silent: two edits from a name, when no CRD rules out a newer field
    set: {spec.tlsCRSSecretName: crl}
  - silent: free-form keys that resemble fields
    set: {spec.podLabels: {podspec: a}, spec.podSpec.nodeSelector: {afinity: b}}
  - denies: two edits from a name in the CRD
    object: pxc/cluster
    state: [{fixture: crd}]
    set: {spec.ignoreAnotation: [a]}
    at: spec.ignoreAnotation
    says: ignoreAnnotations
  - denies: a version with no schema is judged by the one that is stored
    object: pxc/cluster
    state: [{fixture: crd}]
    set: {apiVersion: pxc.percona.com/v1-11-0, spec.platfrom: openshift}
    at: spec.platfrom
    says: platform
  - denies: in a map of storages
    object: ps/cluster
    set: {spec.backup.storages.s3-main.s3.endpointUrl: null, spec.backup.storages.s3-main.s3.endpointURL: "https://a"}
    at: spec.backup.storages.s3-main.s3.endpointURL
    says: endpointUrl
---
rule: schema.unknown-field
object: pxc/cluster
state: [{fixture: crd}]
rows:
  - warns: a block that kubectl applied beside spec, and the API server pruned
    set:
      "metadata.annotations[kubectl.kubernetes.io/last-applied-configuration]": >-
        {"metadata":{"name":"orders"},"spec":{},"pxc":{"size":3}}
    at: pxc
    says: under spec
  - silent: kubectl applied a status, which the API server drops
    set:
      "metadata.annotations[kubectl.kubernetes.io/last-applied-configuration]": >-
        {"metadata":{"name":"orders"},"spec":{},"status":{"state":"ready"}}
  - warns: a part of the real name
    set: {spec.pxc.securityContext: {}}
    at: spec.pxc.securityContext
    says: [is ignored, Use podSecurityContext]
  - warns: indented too far
    set: {spec.pxc.haproxy: {}}
    at: spec.pxc.haproxy
    says: one level up
  - warns: not indented enough
    set: {spec.pxc.fsGroup: 1001}
    at: spec.pxc.fsGroup
    says: Move it under spec.pxc.podSecurityContext
  - warns: outside spec
    set: {backup: {image: a}}
    at: backup
    says: belongs under spec
  - warns: a field of a newer release than the CRD
    set: {spec.users: []}
    at: spec.users
    says: upgrade
  - warns: not in a Kubernetes type, which may be newer than this program
    object: innodb/cluster
    set: {spec.podSpec.quantumScheduling: true}
    at: spec.podSpec.quantumScheduling
    says: probably ignored
  - silent: every field is in the CRD
    set: {spec.ignoreAnnotations: [a]}
---
rule: schema.unknown-field
object: ps/cluster
rows:
  - unchecked: an operator's own field that only its CRD could rule out
    set: {spec.somethingNew: true}
---
rule: schema.wrong-type
object: pxc/cluster
rows:
  - denies: a quoted size
    set: {spec.pxc.size: "3"}
    at: spec.pxc.size
    says: [must be a whole number, without quotes]
  - denies: a mapping for a list
    object: innodb/cluster
    set: {spec.podSpec.tolerations: {key: a}}
    at: spec.podSpec.tolerations
    says: dash
  - denies: a node label that YAML read as a boolean
    set: {spec.pxc.nodeSelector: {ssd: true}}
    at: spec.pxc.nodeSelector.ssd
    says: in quotes
  - silent: a mapping whose CRD offers a choice of required fields
    state: [{fixture: crd}]
    set: {spec.tls.enabled: true}
  - silent: quantities and ports take numbers and strings
    object: innodb/cluster
    set:
      spec.podSpec.containers:
        - {name: mysql, resources: {limits: {cpu: 0.5, memory: 2Gi}}, lifecycle: {preStop: {httpGet: {port: 80}}}}
---
rule: schema.invalid-value
object: pxc/cluster
state: [{fixture: crd}]
rows:
  - denies: a required field is missing
    set: {spec.secretsName: null}
    at: spec.secretsName
    says: requires secretsName
  - denies: not one of the choices
    set: {spec.platform: nomad}
    at: spec.platform
    says: [nomad, "kubernetes, openshift"]
  - denies: above the maximum
    set: {spec.pxc.size: 11}
    at: spec.pxc.size
    says: at most 9
  - denies: does not match the pattern
    set: {spec.secretsName: secrets}
    at: spec.secretsName
    says: "matches ^[a-z]+-"
  - silent: a pattern need not match to the end
    set: {spec.secretsName: orders-2}
  - silent: a pattern that Java would misread
    set: {spec.sslSecretName: tls}
  - silent: at the maximum, and a required field has a default
    set: {spec.pxc.size: 9}
  - silent: a version with no schema enforces nothing
    set: {apiVersion: pxc.percona.com/v1-11-0, spec.secretsName: null}
---
rule: schema.version-not-served
object: pxc/cluster
state: [{fixture: crd}]
rows:
  - denies: a version that is no longer served
    set: {apiVersion: pxc.percona.com/v1-9-0}
    at: apiVersion
    says: Use pxc.percona.com/v1.
  - silent: an old version that still is
    set: {apiVersion: pxc.percona.com/v1-11-0}
