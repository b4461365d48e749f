rule: references.secret-absent
object: ps/cluster
state: [{none: Secret}]
rows:
  - warns: a storage's credentials
    at: spec.backup.storages.s3-main.s3.credentialsSecret
    says: [s3-creds, AWS_ACCESS_KEY_ID]
  - silent: the Secrets that the operator generates
    state: [{secret: s3-creds}]
  - silent: a storage left over from the sample
    set: {spec.backup.schedule: null, spec.backup.storages.s3-main.s3.bucket: S3-BACKUP-BUCKET-NAME-HERE}
  - warns: a Secret in a sidecar's environment
    set: {spec.mysql.sidecars: [{name: exporter, image: exporter, envFrom: [{secretRef: {name: dsn}}]}]}
    at: spec.mysql.sidecars[0].envFrom[0].secretRef.name
    says: [dsn, mysql pods cannot start]
  - silent: an optional one, and one that the operator will create
    state: [{secret: s3-creds}]
    set: {spec.mysql.envFrom: [{secretRef: {name: dsn, optional: true}}, {secretRef: {name: internal-orders}}]}
  - warns: a pull secret
    set: {spec.mysql.imagePullSecrets: [{name: registry}]}
    at: spec.mysql.imagePullSecrets[0].name
    says: cannot be pulled
  - warns: the root password of an InnoDBCluster
    object: innodb/cluster
    at: spec.secretName
    says: orders-root
---
rule: references.secret-key
object: ps/cluster
at: spec.backup.storages.s3-main.s3.credentialsSecret
rows:
  - denies: one key is missing
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a}}]
    says: [s3-creds, AWS_SECRET_ACCESS_KEY]
  - warns: the same in a storage that nothing writes to
    set: {spec.backup.schedule: null}
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a}}]
    says: AWS_SECRET_ACCESS_KEY
  - silent: both keys are present
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b}}]
  - unchecked: Secrets cannot be read
  - warns: a certificate of the user's without its CA
    state: [{secret: orders-ssl, data: {tls.crt: a, tls.key: b}}]
    at: spec.sslSecretName
    says: ca.crt
  - warns: PMM without a token
    set: {spec.pmm: {enabled: true, image: "percona/pmm-client:3.4.0", serverHost: pmm}}
    state: [{secret: orders-secrets, data: {root: a}}]
    at: spec.secretsName
    says: pmmservertoken
  - denies: a Vault Secret with the other operator's key
    set: {spec.mysql.vaultSecretName: vault}
    state: [{secret: vault, data: {keyring_vault.conf: a}}]
    at: spec.mysql.vaultSecretName
    says: keyring_vault.cnf
  - warns: the same where it only leaves encryption off
    release: 1.1.0
    set: {spec.mysql.vaultSecretName: vault}
    state: [{secret: vault, data: {keyring_vault.conf: a}}]
    at: spec.mysql.vaultSecretName
    says: unencrypted
  - denies: a backup encryption key under another name
    set: {spec.backup.encryptionKeySecret: {name: backup-key}}
    state: [{secret: backup-key, data: {key: a}}]
    at: spec.backup.encryptionKeySecret.name
    says: encryptionKey
  - denies: a key that a variable reads
    set: {spec.mysql.env: [{name: DSN, valueFrom: {secretKeyRef: {name: app, key: dsn}}}]}
    state: [{secret: app, data: {url: a}}]
    at: spec.mysql.env[0].valueFrom.secretKeyRef.name
    says: no key dsn
---
rule: references.object-absent
object: ps/cluster
rows:
  - warns: an Issuer
    set: {spec.tls.issuerConf: {name: ca}}
    state: [{none: Issuer}]
    at: spec.tls.issuerConf.name
    says: Issuer "ca" does not exist in db
  - warns: a claim that a sidecar mounts
    set: {spec.mysql.sidecarVolumes: [{name: logs, persistentVolumeClaim: {claimName: logs}}]}
    state: [{none: PersistentVolumeClaim}]
    at: spec.mysql.sidecarVolumes[0].persistentVolumeClaim.claimName
    says: PersistentVolumeClaim "logs"
  - warns: the servers' ConfigMap with its text under another key
    state: [{apiVersion: v1, kind: ConfigMap, metadata: {name: orders-mysql, namespace: db}, data: {mysql.cnf: a}}]
    at: spec.mysql.configuration
    says: no key my.cnf
  - silent: that ConfigMap is optional
    state: [{none: ConfigMap}]
  - silent: the ConfigMap has the key
    set: {spec.mysql.env: [{name: TZ, valueFrom: {configMapKeyRef: {name: site, key: zone}}}]}
    state: [{apiVersion: v1, kind: ConfigMap, metadata: {name: site, namespace: db}, data: {zone: UTC}}]
---
rule: references.placeholder
object: pxc/cluster
rows:
  - warns: a schedule writes to the sample's bucket
    set: {spec.backup.storages.s3-main.s3.bucket: S3-BACKUP-BUCKET-NAME-HERE}
    at: spec.backup.storages.s3-main.s3.bucket
    says: S3-BACKUP-BUCKET-NAME-HERE
  - warns: a variable that nothing filled in
    set: {spec.backup.storages.s3-main.s3.endpointUrl: "${S3_URL}"}
    at: spec.backup.storages.s3-main.s3.endpointUrl
    says: S3_URL
  - silent: nothing writes to it
    set: {spec.backup.storages.s3-main.s3.bucket: S3-BACKUP-BUCKET-NAME-HERE, spec.backup.schedule: null}
  - silent: a word that only begins like one
    set: {spec.backup.storages.s3-main.s3.bucket: backups/UK-HEREFORD}
  - silent: a real name with the same words
    set: {spec.backup.storages.s3-main.s3.bucket: backups-go-here}
---
rule: references.credentials-unusable
object: pxc/cluster
at: spec.backup.storages.s3-main.s3.credentialsSecret
rows:
  - warns: a key ends in a line break
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: "b\n"}}]
    says: AWS_SECRET_ACCESS_KEY in Secret "s3-creds"
  - warns: the sample's key
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: REPLACE-WITH-AWS-ACCESS-KEY, AWS_SECRET_ACCESS_KEY: b}}]
    says: AWS_ACCESS_KEY_ID
  - warns: a line break in the key of a storage for manual backups
    set: {spec.backup.schedule: null}
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: "b\n"}}]
    says: AWS_SECRET_ACCESS_KEY
  - silent: the sample's key in a storage that nothing uses
    set: {spec.backup.schedule: null}
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: REPLACE-WITH-AWS-ACCESS-KEY, AWS_SECRET_ACCESS_KEY: b}}]
  - silent: a storage left over from the sample
    set: {spec.backup.schedule: null, spec.backup.storages.s3-main.s3.bucket: S3-BACKUP-BUCKET-NAME-HERE}
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: "b\n"}}]
  - silent: clean keys
    state: [{secret: s3-creds, data: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b, note: "c\n"}}]
---
rule: references.issuer-not-ready
object: ps/cluster
set: {spec.tls.issuerConf: {name: company, kind: Issuer}}
rows:
  - warns: cert-manager cannot use it
    state:
      - apiVersion: cert-manager.io/v1
        kind: Issuer
        metadata: {name: company, namespace: db}
        status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair}]}
    at: spec.tls.issuerConf.name
    says: [company, ErrGetKeyPair]
  - silent: it is ready
    state:
      - apiVersion: cert-manager.io/v1
        kind: Issuer
        metadata: {name: company, namespace: db}
        status: {conditions: [{type: Ready, status: "True"}]}
  - silent: cert-manager has not seen it yet
    state: [{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: company, namespace: db}}]
