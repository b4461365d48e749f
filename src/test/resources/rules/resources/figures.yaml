rule: resources.invalid-quantity
object: innodb/cluster
rows:
  - denies: a unit that Kubernetes does not know
    set: {spec.podSpec.containers: [{name: mysql, resources: {limits: {memory: 4GB}}}]}
    at: spec.podSpec.containers[0].resources.limits.memory
    says: ['"4GB" is not a quantity', 4Gi]
  - denies: a negative request
    set: {spec.podSpec.containers: [{name: mysql, resources: {requests: {cpu: -1}}}]}
    at: spec.podSpec.containers[0].resources.requests.cpu
    says: [is negative]
  - denies: a volume size with a space
    set: {spec.datadirVolumeClaimTemplate.resources.requests.storage: 50 Gi}
    at: spec.datadirVolumeClaimTemplate.resources.requests.storage
    says: [no mysql volume]
  - silent: a component that runs no pod
    set: {spec.router: {instances: 0, podSpec: {containers: [{name: router, resources: {limits: {memory: 1GB}}}]}}}
  - silent: fractions, exponents and zero
    set: {spec.podSpec.containers: [{name: mysql, resources: {requests: {cpu: 0.5, memory: 0}, limits: {memory: 4e9}}}]}
---
rule: resources.invalid-resource
object: pxc/cluster
rows:
  - denies: a misspelt resource
    set: {spec.pxc.resources.limits.cpus: 2}
    at: spec.pxc.resources.limits.cpus
    says: ['no resource "cpus"', Use cpu]
  - denies: storage belongs on the volume
    set: {spec.pxc.resources.requests.storage: 50Gi}
    at: spec.pxc.resources.requests.storage
    says: ['no resource "storage"']
  - warns: huge pages without a limit, which a LimitRange that cannot be read may supply
    set: {spec.pxc.resources.requests.hugepages-2Mi: 1Gi}
    at: spec.pxc.resources.requests.hugepages-2Mi
    says: [cannot be overcommitted]
  - denies: huge pages without a limit
    state: [{fixture: limit-range}]
    set: {spec.pxc.resources.requests.hugepages-2Mi: 1Gi}
    at: spec.pxc.resources.requests.hugepages-2Mi
    says: [cannot be overcommitted]
  - silent: huge pages with an equal limit
    set: {spec.pxc.resources.requests.hugepages-2Mi: 1Gi, spec.pxc.resources.limits.hugepages-2Mi: 1024Mi}
  - silent: a LimitRange supplies the equal limit
    set: {spec.pxc.resources.requests.hugepages-2Mi: 1Gi}
    state: [{fixture: limit-range, set: {spec.limits: [{type: Container, default: {hugepages-2Mi: 1Gi}}]}}]
  - silent: a block that no container uses
    set: {spec.pmm: {enabled: false, resources: {limits: {cpus: 2}}}}
---
rule: resources.request-above-limit
object: pxc/cluster
rows:
  - denies: 4Gi is more than 4G
    set: {spec.pxc.resources.limits.memory: 4G}
    at: spec.pxc.resources.requests.memory
    says: ["requests 4Gi, above the limit of 4G"]
  - silent: equal in other units
    set: {spec.pxc.resources.limits.memory: 4096Mi, spec.pxc.resources.limits.cpu: 1000m}
  - denies: the limit is a LimitRange's default
    state:
      - {apiVersion: v1, kind: LimitRange, metadata: {name: small, namespace: db}, spec: {limits: [{type: Container, default: {cpu: 500m}}]}}
    at: spec.pxc.resources.requests.cpu
    says: ['500m (default of LimitRange "small")', set limits.cpu to at least 1]
  - warns: two LimitRanges disagree on that default
    state:
      - {apiVersion: v1, kind: LimitRange, metadata: {name: small, namespace: db}, spec: {limits: [{type: Container, default: {cpu: 500m}}]}}
      - {apiVersion: v1, kind: LimitRange, metadata: {name: large, namespace: db}, spec: {limits: [{type: Container, default: {cpu: 2}}]}}
    at: spec.pxc.resources.requests.cpu
    says: [above the limit of 500m]
---
rule: resources.unit-slip
object: pxc/cluster
rows:
  - denies: a memory limit in thousandths of a byte
    set: {spec.haproxy.resources: {limits: {memory: 512m}}}
    at: spec.haproxy.resources.limits.memory
    says: [thousandths of a byte, Write 512Mi]
  - warns: a memory request with no unit
    set: {spec.pxc.resources.requests.memory: 4}
    at: spec.pxc.resources.requests.memory
    says: [4 bytes, Write 4Gi]
  - warns: a limit in Mi that was meant in Gi
    set: {spec.haproxy.resources: {limits: {memory: 2Mi}}}
    at: spec.haproxy.resources.limits.memory
    says: [Write 2Gi]
  - silent: 1.2Gi as Kubernetes prints it
    set: {spec.haproxy.resources.limits.memory: 1288490188800m}
  - warns: millicores without the m
    set: {spec.pxc.resources.requests.cpu: 500}
    at: spec.pxc.resources.requests.cpu
    says: [500 whole CPUs, Write 500m]
  - warns: a thousand, written with a suffix
    set: {spec.pxc.resources.requests.cpu: 1k}
    at: spec.pxc.resources.requests.cpu
    says: [1000 whole CPUs, Write 1000m]
  - silent: a very large machine
    set: {spec.pxc.resources.requests.cpu: 128}
  - warns: cores with an m
    set: {spec.haproxy.resources: {limits: {cpu: 2m}}}
    at: spec.haproxy.resources.limits.cpu
    says: [under a hundredth]
  - warns: a volume size with no unit
    set: {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 200}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
    says: [200 bytes, Write 200Gi]
