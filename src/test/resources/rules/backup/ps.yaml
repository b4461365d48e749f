rule: backup.ps-refused
object: ps/backup
at: spec.clusterName
state: [{fixture: ps/cluster}]
rows:
  - silent: a sound cluster
  - denies: backups are off
    state: [{fixture: ps/cluster, set: {spec.backup.enabled: false}}]
    says: [backup.enabled]
  - warns: 0.12 waits for them to be turned on
    release: 0.12.0
    state: [{fixture: ps/cluster, set: {spec.backup.enabled: false}}]
    says: [backup.enabled]
  - denies: an IAM role
    state: [{fixture: ps/cluster, set: {spec.backup.storages.s3-main.s3.credentialsSecret: null}}]
    at: spec.storageName
    says: [credentialsSecret]
  - denies: capitals in the storage's name
    set: {spec.storageName: S3}
    state:
      - {fixture: ps/cluster, set: {spec.backup.storages.S3: {type: s3, s3: {bucket: acme, credentialsSecret: s3-creds}}}}
    at: spec.storageName
    says: [Job's name]
  - denies: a restore is running
    state: [{fixture: ps/restore, set: {status.state: Running}}]
    says: [restore undo]
  - silent: it has finished
    state: [{fixture: ps/restore, set: {status.state: Succeeded}}]
  - warns: 0.12 waits for the storage to get a Secret
    release: 0.12.0
    state: [{fixture: ps/cluster, set: {spec.backup.storages.s3-main.s3.credentialsSecret: null}}]
    at: spec.storageName
    says: [credentialsSecret]
---
rule: backup.ps-source-pod
object: ps/backup
at: spec.sourcePod
state: [{fixture: ps/cluster, set: {spec.mysql.clusterType: async}}]
rows:
  - denies: nothing chooses a server
    says: [Orchestrator]
  - silent: the Backup does
    set: {spec.sourcePod: orders-mysql-2}
  - silent: the cluster does
    state:
      - {fixture: ps/cluster, set: {spec.mysql.clusterType: async, spec.backup.sourcePod: orders-mysql-1}}
  - denies: a pod that does not exist
    set: {spec.sourcePod: orders-mysql-3}
    says: [3 servers]
  - warns: 0.12 waits for the cluster to grow
    release: 0.12.0
    set: {spec.sourcePod: orders-mysql-3}
    says: [3 servers]
---
rule: backup.ps-incremental-base
object: ps/backup
set: {metadata.name: hourly, status: null, spec.type: incremental, spec.incrementalBaseBackupName: nightly}
at: spec.incrementalBaseBackupName
state: [{fixture: ps/cluster}, {fixture: ps/backup}]
rows:
  - silent: a full base
  - silent: the newest full backup serves
    set: {spec.incrementalBaseBackupName: null}
  - warns: there is none
    set: {spec.incrementalBaseBackupName: null}
    state: [{fixture: ps/backup, set: {status.state: Failed}}]
    at: spec.type
    says: [no full backup]
  - denies: no such base
    set: {spec.incrementalBaseBackupName: weekly}
    says: [does not exist]
  - denies: an incremental base
    state: [{fixture: ps/backup, set: {spec.type: incremental}}]
    says: [itself incremental]
  - denies: a base elsewhere
    state: [{fixture: ps/backup, set: {status.storage.s3.bucket: other}}]
    says: [another storage]
  - warns: a base that is still running
    state: [{fixture: ps/backup, set: {status.state: Running}}]
    says: [has not succeeded]
---
rule: advisory.ps-backup-defaults-file
object: ps/backup
rows:
  - warns: the option is given
    set: {spec.containerOptions.args.xtrabackup: [--defaults-file=my.cnf]}
    at: spec.containerOptions.args.xtrabackup[0]
    says: [no backup is taken]
  - silent: another is
    set: {spec.containerOptions.args.xtrabackup: [--parallel=4]}
  - warns: 0.12 passes a Backup's own options too
    release: 0.12.0
    set: {spec.containerOptions.args.xtrabackup: [--defaults-file=my.cnf]}
    at: spec.containerOptions.args.xtrabackup[0]
    says: [as arguments]
---
rule: advisory.ps-backup-during-restore
object: ps/backup
release: 1.1.0
state: [{fixture: ps/cluster}]
rows:
  - warns: a restore is running
    state: [{fixture: ps/restore, set: {status.state: Running}}]
    at: spec.clusterName
    says: [undo, 1.2.0]
  - silent: it has finished
    state: [{fixture: ps/restore, set: {status.state: Succeeded}}]
  - silent: it goes into another cluster
    state: [{fixture: ps/restore, set: {status.state: Running, spec.clusterName: other}}]
