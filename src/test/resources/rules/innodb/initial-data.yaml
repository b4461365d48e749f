rule: restore.innodb-clone-password
object: innodb/cluster
set: {spec.initDB.clone: {donorUrl: "root@old-0.old-instances.db.svc.cluster.local:3306", secretKeyRef: {name: old-root}}}
state: [{secret: old-root, data: {rootPassword: first}}]
rows:
  - denies: the same user with another password
    state: [{secret: orders-root, data: {rootPassword: second}}]
    at: spec.secretName
    says: [orders-root, old-root]
  - denies: the donor is reached through its routers
    set: {spec.initDB.clone.donorUrl: root@old.db.svc}
    state: [{secret: orders-root, data: {rootPassword: second}}, {fixture: innodb/cluster, set: {metadata.name: old}}]
    at: spec.secretName
    says: rootPassword differs
  - denies: the routers' name in full, with its final dot
    set: {spec.initDB.clone.donorUrl: root@old.db.svc.cluster.local.}
    state: [{secret: orders-root, data: {rootPassword: second}}, {fixture: innodb/cluster, set: {metadata.name: old}}]
    at: spec.secretName
    says: rootPassword differs
  - warns: a server outside the operator, whose root@localhost may have the other password
    set: {spec.initDB.clone.donorUrl: root@legacy.example.com}
    state: [{secret: orders-root, data: {rootPassword: second}}]
    at: spec.secretName
    says: rootPassword differs
  - warns: a server elsewhere whose name begins like that of a cluster here
    set: {spec.initDB.clone.donorUrl: root@old.example.com}
    state: [{secret: orders-root, data: {rootPassword: second}}, {fixture: innodb/cluster, set: {metadata.name: old}}]
    at: spec.secretName
    says: rootPassword differs
  - silent: the same password
    state: [{secret: orders-root, data: {rootPassword: first}}]
  - unchecked: another user, whose password on the donor is not known
    state: [{secret: orders-root, data: {rootUser: admin, rootPassword: second}}]
    says: [root user on the donor]
  - denies: that other user is the one in the URL
    set: {spec.initDB.clone.donorUrl: "mysql://admin@old-instances"}
    state: [{secret: orders-root, data: {rootUser: admin, rootPassword: second}}]
    at: spec.secretName
    says: rootPassword differs
  - silent: the clone was made long ago
    set: {status.createTime: "2025-01-01T00:00:00Z"}
    state: [{secret: orders-root, data: {rootPassword: second}}]
---
rule: restore.innodb-donor
object: innodb/cluster
set: {spec.version: 8.4.3, spec.initDB.clone: {donorUrl: "root@old-0.old-instances.db.svc.cluster.local:3306", secretKeyRef: {name: old-root}}}
rows:
  - denies: no user
    set: {spec.initDB.clone.donorUrl: "old-0.old-instances:3306"}
    at: spec.initDB.clone.donorUrl
    says: user@host
  - denies: the cluster itself
    set: {spec.initDB.clone.donorUrl: root@orders-instances}
    at: spec.initDB.clone.donorUrl
    says: itself
  - silent: a cluster of the same name in another namespace
    set: {spec.initDB.clone.donorUrl: root@orders-0.orders-instances.production.svc}
  - silent: its namesake in another Kubernetes cluster
    set: {spec.initDB.clone.donorUrl: root@orders-0.orders-instances.db.svc.clusterset.local}
  - warns: an image in podSpec decides the version
    set: {spec.podSpec.containers: [{name: mysql, image: "mirror.example.com/mysql:8.0.40"}]}
    state: [{fixture: innodb/cluster, set: {metadata.name: old, spec.version: 8.0.40}}]
    at: spec.version
    says: 8.0.40
  - denies: another series
    state: [{fixture: innodb/cluster, set: {metadata.name: old, spec.version: 8.0.40}}]
    at: spec.version
    says: [8.4.3, 8.0.40]
  - denies: another patch before 8.0.37
    set: {spec.version: 8.0.40}
    state: [{fixture: innodb/cluster, set: {metadata.name: old, spec.version: 8.0.36}}]
    at: spec.version
    says: Set 8.0.36
  - silent: another patch of a later series
    state: [{fixture: innodb/cluster, set: {metadata.name: old, spec.version: 8.4.0}}]
  - warns: a smaller volume
    state: [{fixture: innodb/cluster, set: {metadata.name: old, spec.version: 8.4.3, spec.datadirVolumeClaimTemplate.resources.requests.storage: 1Ti}}]
    at: spec.datadirVolumeClaimTemplate.resources.requests.storage
    says: [50Gi, 1Ti]
---
rule: restore.innodb-dump-source
object: innodb/cluster
rows:
  - denies: an empty prefix, with the directory under path
    set: {spec.initDB.dump: {path: nightly-1, storage: {s3: {bucketName: dumps, config: aws, prefix: ""}}}}
    at: spec.initDB.dump.storage.s3.prefix
    says: status.output
  - denies: a claim without a path
    set: {spec.initDB.dump.storage.persistentVolumeClaim: {claimName: dumps}}
    at: spec.initDB.dump.path
    says: no directory
  - warns: a claim that nothing mounts
    set: {spec.initDB.dump: {path: /dumps/nightly-1, storage: {persistentVolumeClaim: {claimName: dumps}}}}
    at: spec.initDB.dump.path
    says: sidecar
  - silent: the sidecar mounts it
    set:
      spec.initDB.dump: {path: /dumps/nightly-1, storage: {persistentVolumeClaim: {claimName: dumps}}}
      spec.podSpec.containers: [{name: sidecar, volumeMounts: [{name: dumps, mountPath: /dumps/}]}]
  - warns: the prefix of all dumps
    set:
      spec.initDB.dump.storage.s3: {bucketName: dumps, config: aws, prefix: orders/}
      spec.backupProfiles: [{name: cloud, dumpInstance: {storage: {s3: {bucketName: dumps, config: aws, prefix: orders}}}}]
    at: spec.initDB.dump.storage.s3.prefix
    says: profile "cloud"
  - warns: the dump of a backup that failed
    set: {spec.initDB.dump.storage.s3: {bucketName: dumps, config: aws, prefix: orders/nightly-1}}
    state: [{fixture: innodb/backup, set: {status: {status: Error, output: nightly-1}}}]
    at: spec.initDB.dump.storage.s3.prefix
    says: [before-upgrade, failed]
  - silent: the dump of one that completed
    set: {spec.initDB.dump.storage.s3: {bucketName: dumps, config: aws, prefix: orders/nightly-1}}
    state: [{fixture: innodb/backup, set: {status: {status: Completed, output: nightly-1}}}]
