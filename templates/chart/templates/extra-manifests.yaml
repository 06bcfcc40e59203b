{{- range .Values.extraManifests }}
---
{{ include "hcpfleet.yaml" . }}
{{- end }}
