{{- define "preflight.webhookMetadata" -}}
name: {{ include "preflight.fullname" . }}
labels:
  {{- include "preflight.labels" . | nindent 2 }}
{{- if not .Values.tls.existingSecret }}
annotations:
  cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ include "preflight.fullname" . }}-tls
{{- end }}
{{- end -}}

{{- define "preflight.excludedNamespaces" -}}
{{ concat (list "kube-system" .Release.Namespace) .Values.webhook.excludedNamespaces | uniq | toJson }}
{{- end -}}

{{/* What every webhook shares. Takes the root and the path. */}}
{{- define "preflight.webhook" -}}
{{- $root := index . 0 -}}
admissionReviewVersions: [v1]
timeoutSeconds: {{ $root.Values.webhook.timeoutSeconds }}
clientConfig:
  service:
    name: {{ include "preflight.fullname" $root }}
    namespace: {{ $root.Release.Namespace | quote }}
    path: {{ index . 1 }}
    port: 443
  {{- if $root.Values.tls.existingSecret }}
  caBundle: {{ required "tls.existingSecret needs tls.caBundle, the PEM certificate of its CA" $root.Values.tls.caBundle | b64enc }}
  {{- end }}
namespaceSelector:
  matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values: {{ include "preflight.excludedNamespaces" $root }}
{{- end -}}

{{/* Takes an API group and its resources. Every version matches: old PXC releases each serve their own. */}}
{{- define "preflight.rule" -}}
- apiGroups: [{{ first . }}]
  apiVersions: ["*"]
  resources: [{{ rest . | join ", " }}]
  operations: [CREATE, UPDATE]
  scope: Namespaced
{{- end -}}

{{- define "preflight.clusterRules" -}}
{{ include "preflight.rule" (list "pxc.percona.com" "perconaxtradbclusters") }}
{{ include "preflight.rule" (list "ps.percona.com" "perconaservermysqls") }}
{{ include "preflight.rule" (list "mysql.oracle.com" "innodbclusters") }}
{{- end -}}

{{- define "preflight.backupRules" -}}
{{ include "preflight.rule" (list "pxc.percona.com" "perconaxtradbclusterbackups") }}
{{ include "preflight.rule" (list "ps.percona.com" "perconaservermysqlbackups") }}
{{ include "preflight.rule" (list "mysql.oracle.com" "mysqlbackups") }}
{{- end -}}

{{- define "preflight.restoreRules" -}}
{{ include "preflight.rule" (list "pxc.percona.com" "perconaxtradbclusterrestores") }}
{{ include "preflight.rule" (list "ps.percona.com" "perconaservermysqlrestores") }}
{{- end -}}
