rule: pxc.proxy-switched
object: pxc/cluster
release: 1.18.0
rows:
  - denies: to ProxySQL
    set:
      spec.haproxy: null
      spec.proxysql: {enabled: true, size: 3, image: "percona/proxysql2:2.5.5", volumeSpec: {emptyDir: {}}}
    before: {}
    at: spec.proxysql.enabled
    says: [caching_sha2_password]
  - warns: to ProxySQL in 1.19
    release: 1.19.0
    set:
      spec.haproxy: null
      spec.proxysql: {enabled: true, size: 3, image: "percona/proxysql2:2.5.5", volumeSpec: {emptyDir: {}}}
    before: {}
    at: spec.proxysql.enabled
    says: [orders-haproxy]
  - warns: to HAProxy
    before:
      spec.haproxy: null
      spec.proxysql: {enabled: true, size: 3, image: "percona/proxysql2:2.5.5", volumeSpec: {emptyDir: {}}}
    at: spec.haproxy.enabled
    says: [orders-proxysql]
  - silent: a first proxy
    before: {spec.haproxy: null}
---
rule: pxc.tls-toggled
object: pxc/cluster
rows:
  - warns: off
    set: {spec.tls.enabled: false, spec.unsafeFlags.tls: true}
    before: {}
    at: spec.tls.enabled
    says: [stops every pod, deletes]
  - warns: on before 1.16
    release: 1.14.0
    before: {spec.allowUnsafeConfigurations: true}
    at: spec.allowUnsafeConfigurations
    says: [pause]
  - silent: written out
    set: {spec.tls.enabled: true}
    before: {}
---
rule: pxc.sidecar-claims-changed
object: pxc/cluster
rows:
  - denies: added
    set: {spec.pxc.sidecarPVCs: [{metadata: {name: audit}}]}
    before: {}
    at: spec.pxc.sidecarPVCs
    says: [orders-pxc]
  - warns: taken out
    before: {spec.pxc.sidecarPVCs: [{metadata: {name: audit}}]}
    at: spec.pxc.sidecarPVCs
    says: [orders-pxc]
  - silent: on a new cluster
    set: {spec.pxc.sidecarPVCs: [{metadata: {name: audit}}]}
  - warns: put back into a cluster that its removal left in error
    set: {spec.pxc.sidecarPVCs: [{metadata: {name: audit}}]}
    before: {status.state: error}
    at: spec.pxc.sidecarPVCs
    says: [orders-pxc]
