rule: advisory.pxc-pitr-secure-transport
object: pxc/restore
release: 1.17.0
set: {spec.pitr.type: latest}
at: spec.pitr
state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\nrequire-secure-transport=ON"}}]
rows:
  - denies: TLS is required
    says: [require_secure_transport]
  - silent: no replay
    set: {spec.pitr: null}
  - silent: fixed
    release: 1.18.0
---
rule: advisory.pxc-pitr-proxy-protocol
object: pxc/restore
release: 1.13.0
set: {spec.pitr.type: latest}
at: spec.pitr
rows:
  - warns: the option is set
    state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\nproxy_protocol_networks=*"}}]
    says: [hang]
  - silent: it is not
    state: [{fixture: pxc/cluster}]
---
rule: advisory.pxc-pitr-restore-mysql-84
object: pxc/restore
release: 1.16.1
set: {spec.pitr.type: latest}
at: spec.pitr
rows:
  - warns: MySQL 8.4
    state: [{fixture: pxc/cluster, set: {spec.pxc.image: "percona/percona-xtradb-cluster:8.4.2-2.1"}}]
    says: [1.17.0]
  - silent: MySQL 8.0
    state: [{fixture: pxc/cluster}]
---
rule: advisory.pxc-pitr-restore-azure
object: pxc/restore
release: 1.15.1
set: {spec.pitr.type: latest}
at: spec.pitr
state:
  - {fixture: pxc/cluster}
  - {fixture: pxc/backup, set: {status.destination: "azure://box/orders-full"}}
rows:
  - denies: replay from Azure
    says: [1.16.0]
  - silent: no replay
    set: {spec.pitr: null}
  - silent: replay from S3
    state: [{fixture: pxc/backup}]
---
rule: advisory.pxc-restore-azure-container
object: pxc/inline-restore
release: 1.12.0
set: {spec.backupSource: {destination: box/orders-full, azure: {credentialsSecret: azure}}}
state: [{fixture: pxc/cluster}]
rows:
  - denies: no container
    at: spec.backupSource.azure.container
    says: [erases the data, 1.13.0]
  - silent: a container
    set: {spec.backupSource.azure.container: box}
---
rule: advisory.pxc-restore-aws-region
object: pxc/inline-restore
release: 1.17.0
set: {spec.backupSource.s3.endpointUrl: null}
state: [{fixture: pxc/cluster}]
rows:
  - warns: a European bucket
    set: {spec.backupSource.s3.region: eu-west-1}
    at: spec.backupSource.s3.endpointUrl
    says: [global endpoint]
  - silent: us-east-1
---
rule: advisory.pxc-restore-defaults-file
object: pxc/restore
release: 1.18.0
state:
  - {fixture: pxc/cluster, set: {spec.backup.storages.s3-main.containerOptions.args.xtrabackup: [--defaults-file=backup-my.cnf]}}
  - {fixture: pxc/backup}
rows:
  - denies: from the storage
    at: spec.backupName
    says: [--defaults-file]
  - denies: from the Restore
    set: {spec.containerOptions.args.xtrabackup: [--defaults-file=backup-my.cnf]}
    at: spec.containerOptions.args.xtrabackup[0]
    says: [--defaults-file]
  - silent: the Restore's options replace the storage's
    set: {spec.containerOptions.args.xtrabackup: [--parallel=4]}
---
rule: advisory.pxc-prepare-ignores-configuration
object: pxc/restore
release: 1.18.0
at: spec.pxcCluster
state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\nlower_case_table_names=1"}}]
rows:
  - denies: folded table names
    says: [lower_case_table_names=1 in orders]
  - denies: another page size
    state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\ninnodb_page_size=32K"}}]
    says: [innodb_page_size=32768]
  - silent: the default, spelt out
    state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\nlower_case_table_names=0"}}]
  - silent: replay skips the prepare Job
    set: {spec.pitr.type: latest}
---
rule: advisory.pxc-restore-extra-claims
object: pxc/restore
at: spec.pxcCluster
rows:
  - warns: mysqld keeps files there
    state:
      - {fixture: pxc/cluster, set: {spec.pxc.extraPVCs: [{name: tmp, claimName: scratch, mountPath: /scratch}], spec.pxc.configuration: "[mysqld]\ntmpdir=/scratch"}}
    says: [scratch]
  - silent: mysqld does not use it
    state:
      - {fixture: pxc/cluster, set: {spec.pxc.extraPVCs: [{name: tmp, claimName: scratch, mountPath: /scratch}]}}
---
rule: advisory.pxc-restore-crd-outdated
object: pxc/restore
at: spec.pxcCluster
rows:
  - denies: the status has no room for the sizes
    state:
      - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: perconaxtradbclusterrestores.pxc.percona.com}, spec: {versions: [{name: v1, schema: {openAPIV3Schema: {properties: {status: {properties: {state: {}}}}}}}]}}
    says: [CRDs]
  - silent: it has
    state:
      - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: perconaxtradbclusterrestores.pxc.percona.com}, spec: {versions: [{name: v1, schema: {openAPIV3Schema: {properties: {status: {properties: {clusterSize: {}}}}}}}]}}
---
rule: advisory.pxc-prepare-ignores-start-options
object: pxc/restore
release: 1.18.0
at: spec.pxcCluster
rows:
  - warns: mysqld runs as root
    state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\nuser = root"}}]
    says: [user in orders]
  - silent: as the usual user
    state: [{fixture: pxc/cluster, set: {spec.pxc.configuration: "[mysqld]\nuser = mysql"}}]
