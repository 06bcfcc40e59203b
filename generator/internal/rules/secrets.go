package rules

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

var secretContent = firm("secret-content", "The input holds a Secret's data, a private key, or a URL with a password.")

// leak is a kind of secret content. No finding about one may quote the value.
type leak struct {
	message, remedy string
}

var (
	secretData    = leak{"this Secret has its data in Git", "create the Secret outside Git, or use secretStore"}
	privateKey    = leak{"this is a private key", "keep it in a Secret, and give that Secret's name"}
	passwordInURL = leak{"this URL holds a password or a token", "take the credentials out of the URL"}
	registryLogin = leak{"this is a pull secret's content", "keep it in a Secret, and give that Secret's name"}
	inlineSecret  = leak{"this field takes the name of a Secret, and seems to hold the secret itself", "write {name: <Secret>}"}

	// A password that starts with { or $ is a placeholder of somebody's template.
	urlCredentials = regexp.MustCompile(`://([^/\s:@]*:[^/\s@{$][^/\s@]*|(gh[pousr]_|github_pat_|glpat-)[^/\s@]+)@`)
	dockerLogin    = regexp.MustCompile(`"(auth|password)"\s*:\s*"[^"{$]`)
)

func (r *reporter) reportSecret(at diag.Position, found leak) {
	r.report(secretContent, at, found.remedy+"; if it was ever committed, replace the secret", "%s", found.message)
}

// checkSecrets reads the cluster's own file. What it inherits is found once, in fleet.yaml.
func (c *clusterCheck) checkSecrets() {
	c.findSecrets(c.cluster.Source, c.cluster.File)
}

func (r *reporter) findSecrets(value *load.Value, file string) {
	if value == nil {
		return
	}
	report := func(at *load.Value, found leak) {
		if at.Position.File == file {
			r.reportSecret(at.Position, found)
		}
	}
	if found, leaks := leakInText(value.Text()); leaks {
		report(value, found)
	}
	isSecret := value.Fields["kind"].Text() == fleet.Secret
	for key, child := range value.Fields {
		switch {
		case isSecret && (key == "data" || key == "stringData") && (len(child.Fields) > 0 || child.Text() != ""):
			report(child, secretData)
			continue
		case key == "identityProviders":
			child.Walk("", func(keys string, inner *load.Value) {
				if inner.Text() != "" && (strings.HasSuffix(keys, ".clientSecret") || strings.HasSuffix(keys, ".bindPassword")) {
					report(inner, inlineSecret)
				}
			})
		}
		r.findSecrets(child, file)
	}
	for _, item := range value.Items {
		r.findSecrets(item, file)
	}
}

func leakInText(text string) (found leak, leaks bool) {
	switch {
	case strings.Contains(text, "PRIVATE KEY-----") || strings.Contains(text, "PRIVATE KEY BLOCK-----"):
		return privateKey, true
	case strings.Contains(text, "@") && urlCredentials.MatchString(text):
		return passwordInURL, true
	case strings.Contains(text, `"auths"`) && dockerLogin.MatchString(text):
		return registryLogin, true
	case strings.Contains(text, "kind") && strings.Contains(text, fleet.Secret):
		// A patch or a ConfigMap can hold a whole manifest as text. Text that is none holds no Secret.
		embedded, _ := object.Parse([]byte("---\nembedded:\n  " + strings.NewReplacer("\n---", "\n---\nembedded:", "\n", "\n  ").Replace(text)))
		for _, manifest := range embedded {
			if found, leaks = leakInObject(manifest["embedded"], false); leaks {
				return found, true
			}
		}
	}
	return leak{}, false
}

// leakInObject searches what has no positions. With inTexts, it reads the texts too.
func leakInObject(value any, inTexts bool) (found leak, leaks bool) {
	var children []any
	switch value := value.(type) {
	case string:
		if inTexts {
			return leakInText(value)
		}
	case []any:
		children = value
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if data, _ := value[key].(map[string]any); value["kind"] == fleet.Secret && (key == "data" || key == "stringData") && len(data) > 0 {
				return secretData, true
			}
			children = append(children, value[key])
		}
	}
	for _, child := range children {
		if found, leaks = leakInObject(child, inTexts); leaks {
			return found, true
		}
	}
	return leak{}, false
}
