{{- if and .Values.podDisruptionBudget.enabled (gt (int .Values.replicas) 1) }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "preflight.metadata" (list . "") | nindent 2 }}
spec:
  maxUnavailable: 1
  {{- if semverCompare ">=1.27.0-0" .Capabilities.KubeVersion.Version }}
  # Pods that cannot start must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  {{- end }}
  selector:
    matchLabels:
      {{- include "preflight.selectorLabels" . | nindent 6 }}
{{- end }}
