rule: backup.pxc-job-name-taken
object: pxc/backup
release: 1.15.1
set: {metadata.name: orders-before-the-migration-2026-01-15}
at: metadata.name
state: [{fixture: pxc/backup, set: {metadata.name: orders-before-the-migration-2026-01-14}}]
rows:
  - warns: the date is cut off
    says: [2026-01-14, 29 characters]
  - silent: 1.16 keeps more of the name
    release: 1.16.1
---
rule: backup.pxc-finalizer
object: pxc/backup
set: {metadata.finalizers: [delete-s3-backup]}
at: metadata.finalizers[0]
rows:
  - warns: the old name on 1.18
    release: 1.18.0
    says: [percona.com/delete-backup]
  - silent: on 1.17
    release: 1.17.0
  - warns: the new name on 1.14
    release: 1.14.0
    set: {metadata.finalizers: [percona.com/delete-backup]}
    says: [Write delete-s3-backup]
---
rule: advisory.pxc-backup-job-without-secret
object: pxc/backup
release: 1.14.0
at: spec.storageName
rows:
  - warns: an IAM role, for which the same sync may bring a Secret
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.s3.credentialsSecret: null}}]
    says: [s3-main]
  - silent: a Secret
    state: [{fixture: pxc/cluster}]
---
rule: advisory.pxc-backup-script-without-secret
object: pxc/backup
at: spec.storageName
state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.s3.credentialsSecret: null}}]
rows:
  - warns: an IAM role
    release: 1.17.0
    says: [s3-main]
  - silent: fixed
    release: 1.18.0
---
rule: advisory.pxc-backup-behind-failed-job
object: pxc/backup
release: 1.14.0
at: spec.pxcCluster
state: [{fixture: pxc/backup, set: {metadata.name: earlier, status.state: Failed}}]
rows:
  - warns: backups are queued
    state: [{fixture: pxc/cluster, set: {spec.backup.allowParallel: false}}]
    says: [earlier]
  - silent: they are not
    state: [{fixture: pxc/cluster}]
---
rule: advisory.pxc-backup-job-aws-region
object: pxc/backup
release: 1.17.0
at: spec.storageName
rows:
  - warns: a European bucket
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.s3: {bucket: acme, region: eu-west-1}}}]
    says: [s3-main, global endpoint]
  - silent: an endpoint is given
    state: [{fixture: pxc/cluster, set: {spec.backup.storages.s3-main.s3.region: eu-west-1}}]
---
rule: backup.storage-unknown
object: pxc/backup
set: {spec.storageName: minio}
state: [{fixture: pxc/cluster}]
at: spec.storageName
says: [minio]
rows:
  - denies: 1.8 does not try again
    release: 1.8.0
  - warns: 1.9 does, so the storage may be in the same sync
    release: 1.9.0
  - warns: so does 1.16
    release: 1.16.1
  - denies: 1.17 fails the Backup
    release: 1.17.0
