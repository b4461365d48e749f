rule: updates.volume-shrunk
object: ps/cluster
before: {spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage: 80Gi}
at: spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
says: [80Gi, 50Gi]
rows:
  - denies: the request is lowered
  - denies: the claims have the old size
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 80Gi}}}
        status: {capacity: {storage: 80Gi}}
  - silent: a growth that never applied is taken back
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 50Gi}}}
        status: {capacity: {storage: 50Gi}}
  - warns: no claim was ever made
    state: [{none: PersistentVolumeClaim}]
  - warns: the claims are unknown and the cluster is failing
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage: 80Gi, status.state: error}
  - silent: the same size in other units
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage: 51200Mi}
  - warns: the first step of Percona's documented shrink by hand
    object: pxc/cluster
    release: 1.17.0
    before: {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 80Gi}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
    says: --cascade=orphan
  - denies: a cluster that leaves resizing to the operator
    object: pxc/cluster
    release: 1.17.0
    before: {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 80Gi}
    set: {spec.enableVolumeExpansion: true}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
  - denies: a release that puts the old size back at once
    object: pxc/cluster
    release: 1.18.0
    before: {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 80Gi}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
  - silent: a backup storage, which gets a new claim for each backup
    object: pxc/cluster
    before: {spec.backup.storages.disk: {type: filesystem, volume: {persistentVolumeClaim: {storageClassName: slow, resources: {requests: {storage: 80Gi}}}}}}
    set: {spec.backup.storages.disk: {type: filesystem, volume: {persistentVolumeClaim: {storageClassName: slow, resources: {requests: {storage: 50Gi}}}}}}
  - warns: an operator that ignores the edit
    object: innodb/cluster
    before: {spec.datadirVolumeClaimTemplate.resources.requests.storage: 80Gi}
    at: spec.datadirVolumeClaimTemplate.resources.requests.storage
    says: no effect
---
rule: updates.volume-below-claims
object: ps/cluster
at: spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
rows:
  - warns: the claims were grown by hand
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 100Gi}}}
        status: {capacity: {storage: 100Gi}}
    says: [50Gi, 100Gi]
  - silent: the provisioner rounded up to whole GiB, as the operator does
    set: {spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage: 50G}
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 50G}}}
        status: {capacity: {storage: 47Gi}}
  - silent: a shrink, which has its own rule
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage: 100Gi}
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 100Gi}}}
        status: {capacity: {storage: 100Gi}}
  - unchecked: claims cannot be listed
---
rule: updates.volume-growth
object: ps/cluster
before: {spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage: 20Gi}
at: spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
rows:
  - warns: expansion is off
    says: [20Gi, 50Gi, spec.enableVolumeExpansion]
  - silent: expansion is on
    set: {spec.enableVolumeExpansion: true}
  - warns: an external autoscaler has the volumes, so the edit reaches the StatefulSet
    set: {spec.storageScaling.enableExternalAutoscaling: true}
    says: every reconcile fails
  - warns: a release that cannot resize, where the documented procedure begins with this edit
    object: pxc/cluster
    release: 1.13.0
    before: {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 20Gi}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
    says: [datadir-orders-pxc-*, --cascade=orphan]
  - silent: the claims were grown by hand first
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 50Gi}}}
        status: {capacity: {storage: 50Gi}}
---
rule: updates.volume-changed
object: ps/cluster
set: {spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName: fast}
at: spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName
rows:
  - denies: another class
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName: slow}
    says: [slow, fast]
  - denies: the default class is spelt out
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName: null}
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 50Gi}}}
        status: {capacity: {storage: 50Gi}}
    says: the default
  - silent: a change of class that never applied is taken back
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName: slow}
    state:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: datadir-orders-mysql-0, namespace: db}
        spec: {storageClassName: fast, resources: {requests: {storage: 50Gi}}}
        status: {capacity: {storage: 50Gi}}
  - warns: the first step of Percona's published move to another class
    object: pxc/cluster
    before: {spec.pxc.volumeSpec.persistentVolumeClaim.storageClassName: slow}
    set: {spec.pxc.volumeSpec.persistentVolumeClaim.storageClassName: fast}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.storageClassName
    says: --cascade=orphan
  - silent: a backup storage, which gets a new claim for each backup
    object: pxc/cluster
    before: {spec.backup.storages.disk: {type: filesystem, volume: {persistentVolumeClaim: {storageClassName: slow, resources: {requests: {storage: 50Gi}}}}}}
    set: {spec.backup.storages.disk: {type: filesystem, volume: {persistentVolumeClaim: {storageClassName: fast, resources: {requests: {storage: 50Gi}}}}}}
  - warns: a failing cluster gets back the class that was removed
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName: null, status.state: error}
    says: the default
  - warns: a move from emptyDir that never applied is taken back
    before: {}
    set: {spec.mysql.volumeSpec: {emptyDir: {}}}
    state: [{none: PersistentVolumeClaim}]
    at: spec.mysql.volumeSpec
    says: from persistentVolumeClaim to emptyDir
  - warns: no claim of the old class exists
    before: {spec.mysql.volumeSpec.persistentVolumeClaim.storageClassName: slow}
    state: [{none: PersistentVolumeClaim}]
    says: slow
  - silent: the default access mode is spelt out
    before: {}
    set: {spec.mysql.volumeSpec.persistentVolumeClaim.accessModes: [ReadWriteOnce]}
  - denies: a claim becomes an emptyDir
    before: {}
    set: {spec.mysql.volumeSpec: {emptyDir: {}}}
    at: spec.mysql.volumeSpec
    says: from persistentVolumeClaim to emptyDir
  - warns: a hostPath becomes an emptyDir
    before: {spec.mysql.volumeSpec: {hostPath: {path: /data}}}
    set: {spec.mysql.volumeSpec: {emptyDir: {}}}
    at: spec.mysql.volumeSpec
    says: without its data
  - warns: a sidecar's claim is added
    before: {}
    set: {spec.mysql.sidecarPVCs: [{name: logs, spec: {resources: {requests: {storage: 1Gi}}}}]}
    at: spec.mysql.sidecarPVCs[0]
    says: '"logs" cannot be added'
