rule: pxc.name-too-long
object: pxc/cluster
rows:
  - denies: 23 characters
    set: {metadata.name: orders-production-eu-01}
    at: metadata.name
    says: [23 characters]
  - silent: 22 characters
    set: {metadata.name: orders-production-eu-1}
---
rule: pxc.field-required
object: pxc/cluster
rows:
  - denies: no servers
    set: {spec.pxc: null}
    at: spec.pxc
    says: [missing]
  - denies: no proxy image
    set: {spec.haproxy.image: null}
    at: spec.haproxy.image
    says: [image]
  - denies: no volume
    set: {spec.pxc.volumeSpec: null}
    at: spec.pxc.volumeSpec
    says: [persistentVolumeClaim]
  - denies: an empty volume block
    set: {spec.pxc.volumeSpec: {}}
    at: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
    says: [size]
  - denies: an empty backup section
    set: {spec.backup: {}}
    at: spec.backup.image
    says: [XtraBackup]
  - denies: a backup volume that is no claim
    set: {spec.backup.storages.s3-main: {type: filesystem, volume: {emptyDir: {}}}}
    at: spec.backup.storages.s3-main.volume.persistentVolumeClaim.resources.requests.storage
    says: [claim]
  - denies: no users Secret before 1.11
    release: 1.10.0
    set: {spec.secretsName: null}
    at: spec.secretsName
    says: [no default]
  - silent: no users Secret from 1.11
    release: 1.11.0
    set: {spec.secretsName: null}
  - silent: disabled blocks
    set: {spec.proxysql: {enabled: false}, spec.pmm: {enabled: false}}
  - denies: no image for the log collector
    set: {spec.logcollector: {enabled: true}}
    at: spec.logcollector.image
    says: [image]
  - warns: the version service may supply it
    set: {spec.logcollector: {enabled: true}, spec.upgradeOptions: {apply: recommended}}
    at: spec.logcollector.image
    says: [image]
---
rule: pxc.proxy-choice
object: pxc/cluster
rows:
  - denies: both
    set: {spec.proxysql: {enabled: true, size: 2}}
    at: spec.proxysql.enabled
    says: [both]
  - denies: SmartUpdate with neither
    set: {spec.haproxy: null, spec.updateStrategy: SmartUpdate}
    at: spec.updateStrategy
    says: [needs a proxy]
  - silent: RollingUpdate with neither
    set: {spec.haproxy: null, spec.updateStrategy: RollingUpdate}
---
rule: pxc.size-unsafe
object: pxc/cluster
rows:
  - denies: one server
    set: {spec.pxc.size: 1}
    at: spec.pxc.size
    says: [is 1, pxcSize]
  - denies: no size
    set: {spec.pxc.size: null}
    at: spec.pxc.size
    says: [is 0]
  - denies: one proxy with the other flag
    set: {spec.haproxy.size: 1, spec.unsafeFlags.pxcSize: true}
    at: spec.haproxy.size
    says: [proxySize]
  - silent: the flag
    set: {spec.pxc.size: 1, spec.unsafeFlags.pxcSize: true}
  - silent: the older switch
    set: {spec.pxc.size: 1, spec.allowUnsafeConfigurations: true}
  - silent: paused
    set: {spec.pxc.size: 0, spec.pause: true}
  - silent: an older crVersion
    release: 1.16.0
    set: {spec.pxc.size: 1, spec.crVersion: 1.14.0}
---
rule: pxc.tls-flag-missing
object: pxc/cluster
set: {spec.tls.enabled: false}
at: spec.tls.enabled
rows:
  - denies: from 1.16
    says: [stops reconciling]
  - warns: in 1.15
    release: 1.15.0
    says: [stays on]
  - silent: with the flag
    set: {spec.unsafeFlags.tls: true}
---
rule: pxc.certificate-validity
object: pxc/cluster
rows:
  - denies: days
    set: {spec.tls.certValidityDuration: 90d}
    at: spec.tls.certValidityDuration
    says: [90d, hours]
  - denies: half an hour
    set: {spec.tls.certValidityDuration: 30m}
    at: spec.tls.certValidityDuration
    says: [too short]
  - denies: a CA that is always due
    set: {spec.tls: {certValidityDuration: 24h, caValidityDuration: 730h}}
    at: spec.tls.caValidityDuration
    says: [730h]
  - denies: a CA below the default certificate
    set: {spec.tls.caValidityDuration: 1000h}
    at: spec.tls.caValidityDuration
    says: [2160h, 1000h]
  - silent: as Go writes it
    set: {spec.tls: {certValidityDuration: 1h30m0s, caValidityDuration: 731h0m0s}}
---
rule: pxc.binlog-storage
object: pxc/cluster
set: {spec.backup.pitr: {enabled: true, storageName: s3-main}}
rows:
  - denies: an unknown storage
    set: {spec.backup.pitr.storageName: s3-mian}
    at: spec.backup.pitr.storageName
    says: [s3-mian, s3-main]
  - denies: a volume
    set: {spec.backup.storages.s3-main: {type: filesystem}}
    at: spec.backup.pitr.storageName
    says: [filesystem]
  - denies: an IAM role
    set: {spec.backup.storages.s3-main.s3.credentialsSecret: null}
    at: spec.backup.storages.s3-main.s3.credentialsSecret
    says: [IAM]
  - silent: S3 with keys
  - silent: disabled
    set: {spec.backup.pitr: {enabled: false, storageName: STORAGE-NAME-HERE}}
---
rule: pxc.channel-invalid
object: pxc/cluster
set:
  spec.pxc.replicationChannels: [{name: dr, sourcesList: [{host: primary.example.com}]}]
rows:
  - denies: a reserved name
    set:
      spec.pxc.replicationChannels[0].name: group_replication_applier
    at: spec.pxc.replicationChannels[0].name
    says: [group_replication_applier]
  - denies: mixed roles
    set:
      spec.pxc.replicationChannels[1]: {name: out, isSource: true}
    at: spec.pxc.replicationChannels[1].isSource
    says: [differs]
  - denies: no sources
    set:
      spec.pxc.replicationChannels[0].sourcesList: null
    at: spec.pxc.replicationChannels[0].sourcesList
    says: [empty]
  - denies: SSL without a CA
    set:
      spec.pxc.replicationChannels[0].configuration: {ssl: true}
    at: spec.pxc.replicationChannels[0].configuration.ca
    says: [ca.crt]
  - silent: a source needs no list
    set: {spec.pxc.replicationChannels: [{name: out, isSource: true}]}
---
rule: pxc.duplicate-entry
object: pxc/cluster
rows:
  - denies: a user twice
    set: {spec.users: [{name: app}, {name: app}]}
    at: spec.users[1].name
    says: [app]
  - denies: a claim twice
    set:
      spec.pxc.extraPVCs: [{name: a, claimName: c, mountPath: /a}, {name: b, claimName: c, mountPath: /b}]
    at: spec.pxc.extraPVCs[1].claimName
    says: [already]
  - silent: two users
    set: {spec.users: [{name: app}, {name: report}]}
---
rule: pxc.configuration-unreadable
object: pxc/cluster
rows:
  - denies: a value on the next line
    set: {spec.pxc.configuration: "[mysqld]\nmax_connections\n= 500"}
    at: spec.pxc.configuration
    says: [line 3]
  - denies: an open header
    set: {spec.pxc.configuration: "[mysqld\nmax_connections=500"}
    at: spec.pxc.configuration
    says: [line 1]
  - silent: a bare key and a quoted value
    set: {spec.pxc.configuration: "[mysqld]\nskip-name-resolve\nsql_mode=''"}
  - silent: nothing makes the operator read it
    set:
      spec.pxc.configuration: "[mysqld]\n= 500"
      spec.haproxy: null
      spec.pxc.resources.limits: null
---
rule: pxc.upgrade-options
object: pxc/cluster
rows:
  - denies: six fields
    set: {spec.upgradeOptions: {apply: recommended, schedule: "0 0 4 * * *"}}
    at: spec.upgradeOptions.schedule
    says: [0 0 4]
  - denies: an interval
    set: {spec.upgradeOptions: {apply: recommended, schedule: "@every 1h"}}
    at: spec.upgradeOptions.schedule
    says: [panic]
  - warns: a bad schedule that only telemetry reads
    set: {spec.upgradeOptions: {apply: disabled, schedule: daily}}
    at: spec.upgradeOptions.schedule
    says: [daily]
  - warns: another series
    set:
      spec.upgradeOptions.apply: 8.0-recommended
      spec.pxc.image: "percona/percona-xtradb-cluster:5.7.44-31.65"
    at: spec.upgradeOptions.apply
    says: [5.7-recommended]
  - warns: a word that does not disable
    set: {spec.upgradeOptions.apply: manual}
    at: spec.upgradeOptions.apply
    says: [manual]
  - silent: the image's series
    set: {spec.upgradeOptions: {apply: 8.0-recommended, schedule: "0 4 * * *"}}
