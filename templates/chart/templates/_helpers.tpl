{{/*
Every value goes through toJson, so that YAML reads text as text and a large number as digits.

hcpfleet.annotations takes (list wave deletionPolicy prune), and writes entries of metadata.annotations.
Without IgnoreExtraneous, self-heal would try for ever to prune a guarded object that has left Git.
*/}}
{{- define "hcpfleet.annotations" }}
    argocd.argoproj.io/sync-wave: "{{ index . 0 }}"
{{- if ne (index . 1) "Delete" }}
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
{{- if index . 2 }}
    argocd.argoproj.io/compare-options: IgnoreExtraneous
{{- end }}
{{- end }}
{{- end }}

{{/*
hcpfleet.yaml writes a value that has no template. Helm strips the words "no value" in angle brackets from its output,
and white space from the end of each document, and nindent misses Unicode's line breaks. JSON escapes all three,
so it stands in where one of them would change a text.
*/}}
{{- define "hcpfleet.yaml" }}
{{- $text := toYaml . }}
{{- if or (contains "<no value>" $text) (contains "\u2028" $text) (contains "\u2029" $text) (ne $text (trim $text)) }}{{ toJson . }}{{ else }}{{ $text }}{{ end }}
{{- end }}

{{/*
hcpfleet.patched takes (list object overrides): the object as YAML, and a JSON merge patch or nothing.
The patch arrives as text because Helm drops null from values.
*/}}
{{- define "hcpfleet.patched" }}
{{- if index . 1 }}
{{- $object := fromYaml (index . 0) }}
{{- template "hcpfleet.mergePatch" (list $object (fromJson (index . 1))) }}
{{ include "hcpfleet.yaml" $object }}
{{- else }}
{{- index . 0 }}
{{- end }}
{{- end }}

{{/* hcpfleet.mergePatch takes (list target patch), and changes target as RFC 7386 says. Helm's merge would skip 0 and false. */}}
{{- define "hcpfleet.mergePatch" }}
{{- $target := index . 0 }}
{{- range $key, $value := index . 1 }}
{{- if kindIs "invalid" $value }}
{{- $_ := unset $target $key }}
{{- else if kindIs "map" $value }}
{{- if not (kindIs "map" (index $target $key)) }}{{ $_ := set $target $key dict }}{{ end }}
{{- template "hcpfleet.mergePatch" (list (index $target $key) $value) }}
{{- else }}
{{- $_ := set $target $key $value }}
{{- end }}
{{- end }}
{{- end }}
