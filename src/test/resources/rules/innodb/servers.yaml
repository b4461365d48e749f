rule: innodb.version-withdrawn
object: innodb/cluster
rows:
  - warns: a release's own default
    release: 2.2.0
    at: spec.version
    says: 9.0.0
  - silent: the next version
    set: {spec.version: 9.0.1}
---
rule: innodb.weak-quorum
object: innodb/cluster
at: spec.instances
rows:
  - warns: two
    set: {spec.instances: 2}
    says: either member
  - silent: a single server
    set: {spec.instances: 1}
  - warns: four
    set: {spec.instances: 4}
    says: Use 3 or 5
  - silent: three become two, which has its own rule
    before: {}
    set: {spec.instances: 2}
  - silent: five
    set: {spec.instances: 5}
  - silent: a later edit of an even group
    before: {spec.instances: 2}
    set: {spec.instances: 2, spec.router.instances: 1}
---
rule: innodb.read-replica
object: innodb/cluster
set: {spec.readReplicas: [{name: ro, baseServerId: 1003, datadirVolumeClaimTemplate: {resources: {requests: {storage: 50Gi}}}}]}
rows:
  - silent: the first id after the members'
  - warns: the id of the last member
    set: {"spec.readReplicas[0].baseServerId": 1002}
    at: spec.readReplicas[0].baseServerId
    says: [1002, orders-ro]
  - warns: id 0
    set: {"spec.readReplicas[0].baseServerId": 0}
    at: spec.readReplicas[0].baseServerId
    says: id 0
  - warns: the members are pinned and the replicas are not
    set: {spec.version: 8.4.3}
    at: spec.readReplicas[0].version
    says: Set it to 8.4.3
  - warns: no volume of their own
    set: {"spec.readReplicas[0].datadirVolumeClaimTemplate": null}
    at: spec.readReplicas[0].datadirVolumeClaimTemplate
    says: [2Gi, 50Gi]
  - warns: one name twice
    set: {"spec.readReplicas[1]": {name: ro, baseServerId: 3000}}
    at: spec.readReplicas[1].name
    says: never built
---
rule: innodb.router-version
object: innodb/cluster
rows:
  - warns: routers left behind by an upgrade
    set: {spec.version: 8.4.3, spec.router.version: 8.0.36}
    at: spec.router.version
    says: [8.0.36, 8.4.3]
  - warns: splitting with routers that follow old servers
    set: {spec.version: 8.0.40, spec.service.defaultPort: mysql-rw-split}
    at: spec.service.defaultPort
    says: Router 8.0.40
  - warns: servers that follow a known release
    set: {spec.version: null, spec.router.version: 8.4.3}
    at: spec.router.version
    says: [8.4.3, 9.1.0]
  - silent: servers that follow a release that nothing shows
    release: unstated
    set: {spec.version: null, spec.router.version: 8.4.3}
  - silent: newer routers
    set: {spec.version: 8.0.40, spec.router.version: 8.4.3, spec.service.defaultPort: mysql-rw-split}
---
rule: innodb.mycnf-conflict
object: innodb/cluster
at: spec.mycnf
rows:
  - warns: one id for all
    set: {spec.mycnf: "[mysqld]\nserver-id=1"}
    says: [server-id, line 2]
  - warns: a plugin list that replaces the operator's
    set: {spec.mycnf: "[mysqld]\nplugin-load=connection_control.so"}
    says: plugin_load_add
  - warns: no local loads during a restore
    set: {spec.mycnf: "[mysqld]\nlocal_infile=0", spec.initDB.dump.path: /dumps/one}
    says: LOAD DATA LOCAL
  - silent: no local loads otherwise, and an added plugin
    set: {spec.mycnf: "[mysqld]\nlocal_infile=0\nplugin-load-add=connection_control.so"}
---
rule: innodb.leftover-volume
object: innodb/cluster
rows:
  - warns: the claim of a deleted cluster
    state:
      - {none: Secret}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: datadir-orders-0, namespace: db, labels: {mysql.oracle.com/cluster: orders}}}
    at: metadata.name
    says: [datadir-orders-0, orders-privsecrets]
  - silent: its Secret was restored too
    state:
      - {secret: orders-privsecrets}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: datadir-orders-0, namespace: db, labels: {mysql.oracle.com/cluster: orders}}}
  - silent: a claim made ready by hand
    state: [{none: Secret}, {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: datadir-orders-0, namespace: db}}]
