rule: backup.cluster-missing
object: pxc/backup
set: {status: null}
at: spec.pxcCluster
rows:
  - warns: the cluster may be later in the same sync
    state: [{none: PerconaXtraDBCluster}]
    says: [no cluster orders]
  - denies: 1.8 does not look again
    release: 1.8.0
    state: [{none: PerconaXtraDBCluster}]
    says: [no cluster orders]
  - denies: nor does Percona Server from 1.0
    object: ps/backup
    release: 1.0.0
    at: spec.clusterName
    state: [{none: PerconaServerMySQL}]
    says: [no cluster orders]
  - warns: 0.12 does
    object: ps/backup
    release: 0.12.0
    at: spec.clusterName
    state: [{none: PerconaServerMySQL}]
    says: [no cluster orders]
  - warns: so does Oracle's operator
    object: innodb/backup
    at: spec.clusterName
    state: [{none: InnoDBCluster}]
    says: [no cluster orders]
  - warns: a scheduled backup is never denied
    object: ps/backup
    at: spec.clusterName
    set: {"metadata.labels[percona.com/backup-type]": cron}
    state: [{none: PerconaServerMySQL}]
    says: [a scheduled backup]
  - silent: it exists
    state: [{fixture: pxc/cluster}]
  - silent: a finished backup outlives its cluster
    set: {status.state: Succeeded, spec.storageName: other}
    before: {status.state: Succeeded}
    state: [{none: PerconaXtraDBCluster}]
---
rule: backup.storage-unknown
object: pxc/backup
at: spec.storageName
state: [{fixture: pxc/cluster}, {fixture: innodb/cluster}]
rows:
  - denies: the sample's storage
    set: {spec.storageName: fs-pvc}
    says: [fs-pvc, it has s3-main]
  - denies: no backup section
    state: [{fixture: pxc/cluster, set: {spec.backup: null}}]
    says: [it has none]
  - warns: Percona Server 0.12 waits for it
    object: ps/backup
    release: 0.12.0
    set: {spec.storageName: minio}
    state: [{fixture: ps/cluster}]
    says: [minio]
  - warns: Oracle's operator waits for a profile
    object: innodb/backup
    at: spec.backupProfileName
    says: [cloud]
  - silent: a profile of its own
    object: innodb/backup
    set: {spec.backupProfileName: null, spec.backupProfile: {name: own}}
  - silent: a storage that the cluster has
---
rule: backup.storage-incomplete
object: pxc/backup
at: spec.storageName
rows:
  - denies: a type that only the other operator has
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.type: gcs}}]
    says: [gcs]
  - denies: no block for the type
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.type: azure}}]
    says: [no bucket or container]
  - warns: a release that tries again until the block is there
    release: 1.16.1
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.type: azure}}]
    says: [no bucket or container]
  - denies: a volume that is no claim
    state:
      - {fixture: pxc/cluster, set: {spec.backup.storages.s3-main: {type: filesystem, volume: {emptyDir: {}}}}}
    says: [persistentVolumeClaim]
  - silent: a claim
    state:
      - {fixture: pxc/cluster, set: {spec.backup.storages.s3-main: {type: filesystem, volume: {persistentVolumeClaim: {}}}}}
  - silent: a bucket
    state: [{fixture: pxc/cluster}]
---
rule: backup.credentials
object: pxc/backup
at: spec.storageName
state: [{fixture: pxc/cluster}]
rows:
  - denies: a key is missing
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a}}]
    says: [s3-main, AWS_SECRET_ACCESS_KEY]
  - warns: the Secret may yet arrive
    state: [{none: Secret}]
    says: [s3-creds]
  - silent: it is whole
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b}}]
---
rule: backup.setup-faulty
object: pxc/backup
at: spec.storageName
rows:
  - warns: the bucket is written as a URL
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.s3.bucket: "s3://acme"}}]
    says: [spec.backup.storages.s3-main.s3.bucket]
  - warns: the image is of another series
    state: [{fixture: pxc/cluster, set: {spec.backup.image: "percona/percona-xtrabackup:2.4.29"}}]
    says: [spec.backup.image]
  - warns: the sample's bucket, which no schedule uses
    state:
      - {fixture: pxc/cluster, set: {spec.backup.schedule: null, spec.backup.storages.s3-main.s3.bucket: S3-BACKUP-BUCKET-NAME-HERE}}
    says: [S3-BACKUP-BUCKET-NAME-HERE]
  - silent: the fault is in another storage
    state:
      - {fixture: pxc/cluster, set: {spec.backup.storages.s3-main2: {type: s3, s3: {bucket: "s3://acme"}}}}
---
rule: backup.name-too-long
object: ps/backup
at: metadata.name
rows:
  - denies: 64 characters
    set: {metadata.name: a23456789-123456789-123456789-123456789-123456789-123456789-1234}
    says: [64 characters]
  - silent: 63 characters
    set: {metadata.name: a23456789-123456789-123456789-123456789-123456789-123456789-123}
---
rule: backup.cluster-not-ready
object: pxc/backup
at: spec.pxcCluster
rows:
  - warns: paused
    state: [{fixture: pxc/cluster, set: {spec.pause: true}}]
    says: [paused]
  - warns: still starting
    state: [{fixture: pxc/cluster, set: {status.state: initializing}}]
    says: [initializing]
  - silent: it has opted in
    object: ps/backup
    state:
      - {fixture: ps/cluster, set: {status.state: initializing, spec.unsafeFlags.backupNonReadyCluster: true}}
  - silent: ready
    state: [{fixture: pxc/cluster, set: {status.state: ready}}]
