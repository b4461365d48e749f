{{- $policy := deepCopy .Values.policy }}
{{- $knownRules := .Files.Lines "files/rule-ids.txt" }}
{{- $ownRelease := and (not .Values.image.digest) (eq (.Values.image.tag | default .Chart.AppVersion) .Chart.AppVersion) }}
{{- range $rule, $setting := $policy.rules }}
{{- /* A server refuses the whole policy for one wrong id, and --reuse-values would carry it into every later upgrade. */}}
{{- if and $ownRelease (not (has $rule $knownRules)) }}
{{- fail (printf "policy.rules: no rule has the id %s; `mysql-preflight rules` lists them" $rule) }}
{{- end }}
{{- /* Helm reads an unquoted off as false. */}}
{{- $_ := set $policy.rules $rule ($setting | default "off") }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "preflight.metadata" (list . "-policy") | nindent 2 }}
data:
  policy.yaml: |
    {{- toYaml $policy | nindent 4 }}
