rule: percona.cr-version-invalid
object: pxc/cluster
rows:
  - denies: a word
    set: {spec.crVersion: latest}
    at: spec.crVersion
    says: [latest, "1.19.0"]
  - silent: a leading v and a suffix
    set: {spec.crVersion: v1.19.0-rc1}
---
rule: percona.cr-version-skew
object: pxc/cluster
release: 1.16.1
at: spec.crVersion
rows:
  - warns: ahead of the operator
    set: {spec.crVersion: 1.17.0}
    says: [ahead, "1.16.1"]
  - warns: three minors behind
    set: {spec.crVersion: 1.13.0}
    says: [behind]
  - warns: not the tag of an image
    set: {spec.crVersion: "1.15"}
    says: [init image, "1.15.0"]
  - warns: two minors in one step
    before: {spec.crVersion: 1.14.1}
    says: ["1.14.1", one step]
  - silent: the next minor
    before: {spec.crVersion: 1.15.0}
  - silent: two minors behind
    set: {spec.crVersion: 1.14.1}
---
rule: percona.template-invalid
object: pxc/cluster
at: spec.pxc.configuration
rows:
  - denies: no memory limit
    set:
      spec.pxc.configuration: "[mysqld]\ninnodb_buffer_pool_size={{ containerMemoryLimit / 2 }}"
      spec.pxc.resources.limits: null
    says: [spec.pxc.resources.limits.memory]
  - denies: an open tag
    set: {spec.pxc.configuration: "[mysqld]\ninnodb_buffer_pool_size={{ containerMemoryLimit"}
    says: [not closed]
  - warns: a misspelt variable
    set: {spec.pxc.configuration: "[mysqld]\ninnodb_buffer_pool_size={{ memoryLimit / 2 }}"}
    says: [memoryLimit, unknown]
  - warns: a fraction
    set:
      spec.pxc.configuration: "[mysqld]\ninnodb_buffer_pool_size={{ containerMemoryLimit * 0.75 }}"
    says: [decimals]
  - silent: whole numbers
    set:
      spec.pxc.configuration: "[mysqld]\ninnodb_buffer_pool_size={{ containerMemoryLimit * 3 / 4 }}"
  - silent: a filter that is not understood
    set:
      spec.pxc.configuration: "[mysqld]\ninnodb_buffer_pool_size={{ containerMemoryLimit|integer }}"
---
rule: percona.spread-lost
object: pxc/cluster
rows:
  - warns: a key of one's own
    set: {spec.pxc.affinity.antiAffinityTopologyKey: example.com/rack}
    at: spec.pxc.affinity.antiAffinityTopologyKey
    says: [example.com/rack, kubernetes.io/hostname]
  - warns: the zone key before 1.11
    release: 1.10.0
    set: {spec.haproxy.affinity.antiAffinityTopologyKey: topology.kubernetes.io/zone}
    at: spec.haproxy.affinity.antiAffinityTopologyKey
    says: [replaces]
  - warns: node affinity alone
    set: {spec.pxc.affinity.advanced: {nodeAffinity: {}}}
    at: spec.pxc.affinity.advanced
    says: [share a node]
  - silent: the zone key
    set: {spec.pxc.affinity.antiAffinityTopologyKey: topology.kubernetes.io/zone}
  - silent: spread switched off
    set: {spec.pxc.affinity: {antiAffinityTopologyKey: none, advanced: {nodeAffinity: {}}}}
---
rule: percona.finalizer-unknown
object: pxc/cluster
at: metadata.finalizers[0]
rows:
  - warns: a bare name after 1.17
    set: {metadata.finalizers: [delete-pxc-pvc]}
    says: [Write percona.com/delete-pxc-pvc]
  - warns: a prefixed name before 1.15
    release: 1.14.0
    set: {metadata.finalizers: [percona.com/delete-ssl]}
    says: [Write delete-ssl]
  - silent: both forms in between
    release: 1.16.0
    set: {metadata.finalizers: [delete-pxc-pvc, percona.com/delete-ssl]}
  - silent: another controller's
    set: {metadata.finalizers: [resources-finalizer.argocd.argoproj.io]}
---
rule: percona.data-not-durable
object: pxc/cluster
rows:
  - warns: emptyDir
    set: {spec.pxc.volumeSpec: {emptyDir: {}}}
    at: spec.pxc.volumeSpec.emptyDir
    says: [erases]
  - warns: one hostPath for members on one node
    set:
      spec.pxc.volumeSpec: {hostPath: {path: /data}}
      spec.pxc.affinity.antiAffinityTopologyKey: none
    at: spec.pxc.volumeSpec.hostPath
    says: [same data directory]
  - silent: a hostPath on separate nodes
    set: {spec.pxc.volumeSpec: {hostPath: {path: /data}}}
---
rule: references.secret-key
object: pxc/cluster
state: [{secret: orders-secrets, data: {root: a, agent: b}}]
set:
  spec.pxc.sidecars:
    - {name: audit, image: audit, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: orders-secrets, key: token}}}]}
at: spec.pxc.sidecars[0].env[0].valueFrom.secretKeyRef.key
says: [orders-secrets, no key token, sidecar audit]
rows:
  - warns: a sidecar reads a key that the users Secret lacks
  - warns: it reads the operator's copy of that Secret
    set: {"spec.pxc.sidecars[0].env[0].valueFrom.secretKeyRef.name": internal-orders}
  - silent: the Secret has the key
    set: {"spec.pxc.sidecars[0].env[0].valueFrom.secretKeyRef.key": agent}
  - silent: the operator generates the key
    set: {"spec.pxc.sidecars[0].env[0].valueFrom.secretKeyRef.key": monitor}
  - warns: it no longer generates that one
    set: {"spec.pxc.sidecars[0].env[0].valueFrom.secretKeyRef.key": clustercheck}
    says: [clustercheck]
  - silent: the variable is optional
    set: {"spec.pxc.sidecars[0].env[0].valueFrom.secretKeyRef.optional": true}
---
rule: references.secret-key
object: ps/cluster
state: [{secret: orders-secrets, data: {root: a}}]
rows:
  - warns: a sidecar reads a key that the users Secret lacks
    set: {spec.mysql.sidecars: [{name: audit, env: [{name: A, valueFrom: {secretKeyRef: {name: orders-secrets, key: token}}}]}]}
    at: spec.mysql.sidecars[0].env[0].valueFrom.secretKeyRef.key
    says: [no key token]
  - silent: the operator generates the key
    set: {spec.mysql.sidecars: [{name: audit, env: [{name: A, valueFrom: {secretKeyRef: {name: orders-secrets, key: monitor}}}]}]}
