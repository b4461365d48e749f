rule: innodb.exactly-one
object: innodb/cluster
rows:
  - denies: initDB spelt like a profile
    set: {spec.initDB.dumpInstance.storage.s3: {bucketName: dumps, config: aws, prefix: one}}
    at: spec.initDB.dumpInstance
    says: Set clone or dump
  - denies: an empty initDB
    set: {spec.initDB: {}}
    at: spec.initDB
    says: rejects the cluster
  - denies: two keyrings
    set: {spec.keyring: {file: {storage: {emptyDir: {}}}, oci: {user: ocid1.user.x}}}
    at: spec.keyring.oci
    says: combined with file
  - denies: a storage type that the operator does not have
    set: {spec.backupProfiles: [{name: cloud, dumpInstance: {storage: {gcs: {bucketName: dumps}}}}]}
    at: spec.backupProfiles[0].dumpInstance.storage.gcs
    says: ociObjectStorage or s3 or azure or persistentVolumeClaim
  - unchecked: a source of a newer release
    release: 2.2.5
    set: {spec.initDB.meb.fullBackup: one}
    says: [spec.initDB.meb]
  - denies: a storage type of a later release
    release: 2.0.8
    set: {spec.backupProfiles: [{name: cloud, dumpInstance: {storage: {azure: {containerName: dumps, config: azure}}}}]}
    at: spec.backupProfiles[0].dumpInstance.storage.azure
    says: 2.0.8
  - denies: a schedule without a profile
    set: {spec.backupSchedules: [{name: nightly, schedule: "@daily"}]}
    at: spec.backupSchedules[0]
    says: backupProfileName
  - denies: a backup with both kinds of profile
    object: innodb/backup
    set: {spec.backupProfile: {name: own, dumpInstance: {storage: {persistentVolumeClaim: {claimName: dumps}}}}}
    at: spec.backupProfile
    says: no backup is taken
  - silent: an empty alternative counts as unset
    set: {spec.backupProfiles: [{name: cloud, snapshot: {}, dumpInstance: {storage: {azure: {}, s3: {bucketName: dumps, config: aws}}}}]}
---
rule: innodb.field-required
object: innodb/cluster
rows:
  - denies: no root Secret is named, and no CRD is there to say so
    set: {spec.secretName: null}
    at: spec.secretName
    says: is missing
  - denies: a clone without the donor's Secret
    set: {spec.initDB.clone.donorUrl: root@old-instances}
    at: spec.initDB.clone.secretKeyRef.name
    says: is missing
  - denies: a dump without credentials
    set: {spec.initDB.dump.storage.s3: {bucketName: dumps, prefix: nightly-1}}
    at: spec.initDB.dump.storage.s3.config
    says: is missing
  - silent: the CRD is at hand, so the schema rules say it
    set: {spec.secretName: null}
    state: [{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: innodbclusters.mysql.oracle.com}}]
  - denies: a schedule's own profile, which the CRD does not check
    set: {spec.backupSchedules: [{name: nightly, schedule: "@daily", backupProfile: {dumpInstance: {storage: {s3: {bucketName: dumps}}}}}]}
    at: spec.backupSchedules[0].backupProfile.dumpInstance.storage.s3.config
    says: is missing
  - denies: a claim's spec where its name belongs
    object: innodb/backup
    set: {spec.backupProfileName: null, spec.backupProfile: {name: own, dumpInstance: {storage: {persistentVolumeClaim: {accessModes: [ReadWriteOnce]}}}}}
    at: spec.backupProfile.dumpInstance.storage.persistentVolumeClaim.claimName
    says: creates none
  - warns: the same in a profile that no schedule uses
    set: {spec.backupProfiles: [{name: disk, dumpInstance: {storage: {persistentVolumeClaim: {accessModes: [ReadWriteOnce]}}}}]}
    at: spec.backupProfiles[0].dumpInstance.storage.persistentVolumeClaim.claimName
    says: creates none
  - denies: a backup's own profile has no name
    object: innodb/backup
    set: {spec.backupProfileName: null, spec.backupProfile: {dumpInstance: {storage: {persistentVolumeClaim: {claimName: dumps}}}}}
    at: spec.backupProfile.name
    says: no backup is taken
  - silent: a schedule's needs none
    set: {spec.backupSchedules: [{name: nightly, schedule: "@daily", backupProfile: {dumpInstance: {storage: {persistentVolumeClaim: {claimName: dumps}}}}}]}
  - denies: a vault without its key
    set: {spec.keyring.oci: {compartment: ocid1.compartment.x, virtualVault: ocid1.vault.x}}
    at: spec.keyring.oci.masterKey
    says: rejects the cluster
---
rule: innodb.snapshot
object: innodb/cluster
rows:
  - denies: a scheduled snapshot
    set:
      spec.backupProfiles: [{name: cloud, snapshot: {storage: {s3: {bucketName: dumps, config: aws}}}}]
      spec.backupSchedules: [{name: nightly, schedule: "@daily", backupProfileName: cloud}]
    at: spec.backupProfiles[0].snapshot
    says: copy no data
  - warns: one that no schedule uses
    set: {spec.backupProfiles: [{name: cloud, snapshot: {storage: {s3: {bucketName: dumps, config: aws}}}}]}
    at: spec.backupProfiles[0].snapshot
    says: cloud
  - denies: a backup that names it
    object: innodb/backup
    state: [{fixture: innodb/cluster, set: {spec.backupProfiles: [{name: cloud, snapshot: {storage: {s3: {bucketName: dumps, config: aws}}}}]}}]
    at: spec.backupProfileName
    says: cloud
  - denies: a cluster that starts from one
    set: {spec.initDB.snapshot.storage.s3: {bucketName: dumps, config: aws}}
    at: spec.initDB.snapshot
    says: never forms
  - silent: a dump
    set: {spec.backupProfiles: [{name: cloud, dumpInstance: {storage: {s3: {bucketName: dumps, config: aws}}}}]}
---
rule: innodb.backup-name-too-long
object: innodb/backup
rows:
  - denies: 48 characters
    set: {metadata.name: a23456789-123456789-123456789-123456789-12345678}
    at: metadata.name
    says: at most 47
  - silent: 47 characters
    set: {metadata.name: a23456789-123456789-123456789-123456789-1234567}
  - silent: 59 without the timestamp
    set: {metadata.name: a23456789-123456789-123456789-123456789-123456789-123456789, spec.addTimestampToBackupDirectory: false}
  - denies: 47 for the cluster and a schedule, which the CronJob could still have
    object: innodb/cluster
    set: {spec.backupSchedules: [{name: a23456789-123456789-123456789-123456789-1, schedule: "@daily", backupProfileName: cloud}]}
    at: spec.backupSchedules[0].name
    says: [47 characters, Shorten it by 1]
  - silent: 46 for the two
    object: innodb/cluster
    set: {spec.backupSchedules: [{name: a23456789-123456789-123456789-1234567890, schedule: "@daily", backupProfileName: cloud}]}
---
rule: innodb.backup-dependency
object: innodb/backup
rows:
  - warns: the claim of the named profile is absent
    state:
      - {none: PersistentVolumeClaim}
      - {fixture: innodb/cluster, set: {spec.backupProfiles: [{name: cloud, dumpInstance: {storage: {persistentVolumeClaim: {claimName: dumps}}}}]}}
    at: spec.backupProfileName
    says: PersistentVolumeClaim "dumps"
  - denies: an OCI Secret needs a passphrase, even an empty one
    set: {spec.backupProfileName: null, spec.backupProfile: {name: own, dumpInstance: {storage: {ociObjectStorage: {bucketName: dumps, credentials: oci}}}}}
    state: [{secret: oci, data: {user: u, fingerprint: f, tenancy: t, region: r, privatekey: k}}]
    at: spec.backupProfile.dumpInstance.storage.ociObjectStorage.credentials
    says: no key passphrase
  - silent: it has one
    set: {spec.backupProfileName: null, spec.backupProfile: {name: own, dumpInstance: {storage: {ociObjectStorage: {bucketName: dumps, credentials: oci}}}}}
    state: [{secret: oci, data: {user: u, fingerprint: f, tenancy: t, region: r, privatekey: k, passphrase: ""}}]
---
rule: innodb.s3-credentials
object: innodb/cluster
set: {spec.backupProfiles: [{name: cloud, dumpInstance: {storage: {s3: {bucketName: dumps, config: aws, profile: backups}}}}]}
rows:
  - warns: variables where files belong
    state: [{secret: aws, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b}}]
    at: spec.backupProfiles[0].dumpInstance.storage.s3.config
    says: no key credentials
  - warns: the profile is in neither file
    state: [{secret: aws, data: {credentials: "[default]"}}]
    at: spec.backupProfiles[0].dumpInstance.storage.s3.profile
    says: backups
  - silent: a config file alone, as for a role
    state: [{secret: aws, data: {config: "[profile backups]"}}]
---
rule: innodb.shell-option
object: innodb/cluster
set: {spec.backupProfiles: [{name: disk, dumpInstance: {storage: {persistentVolumeClaim: {claimName: dumps}}}}]}
rows:
  - warns: a slip
    set: {"spec.backupProfiles[0].dumpInstance.dumpOptions": {excludeSchema: [tmp]}}
    at: spec.backupProfiles[0].dumpInstance.dumpOptions.excludeSchema
    says: Write excludeSchemas
  - warns: a dry run
    set: {"spec.backupProfiles[0].dumpInstance.dumpOptions": {dryRun: true}}
    at: spec.backupProfiles[0].dumpInstance.dumpOptions.dryRun
    says: without copying
  - warns: an option of the dump on the load
    set: {spec.initDB.dump.options: {users: true}}
    at: spec.initDB.dump.options.users
    says: not an option of a restore
  - silent: options that are known, or may be newer
    set: {"spec.backupProfiles[0].dumpInstance.dumpOptions": {threads: 4, users: false, targetVersion: 8.4.0}}
