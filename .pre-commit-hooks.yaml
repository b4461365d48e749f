- id: mysql-preflight
  name: mysql-preflight
  description: Says what a MySQL operator would fail on. Needs JDK 17+, and Maven for its first run.
  entry: bin/mysql-preflight check
  language: script
  files: \.(ya?ml|json)$
  # Still holds where a user's own files pattern replaces ours.
  types_or: [yaml, json]
  # One process, so that a cluster finds the Secret in the next file.
  require_serial: true
