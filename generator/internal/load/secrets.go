package load

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// secretTag stands on a node whose content was secret, and is gone. No YAML text can give this tag.
const secretTag = "! secret"

// encodedKey matches base64 of the length of an etcd key or a token.
var encodedKey = regexp.MustCompile(`^[A-Za-z0-9+/=]{32,}$`)

// removeSecrets reports each secret in a document and blanks it, before anything else reads the values and could quote one.
// Keys are those that lead to the node.
func (r *reader) removeSecrets(node *yaml.Node, keys []string) {
	if node = resolved(node); node.Kind == yaml.ScalarNode {
		if found := secretInScalar(node.Value, keys); found != nil {
			r.blank(node, found, r.position(node))
		}
		return
	}
	if node.Kind == yaml.SequenceNode {
		for _, item := range node.Content {
			r.removeSecrets(item, keys)
		}
		return
	}
	// The reader reports what is wrong with the keys, so this one's findings are dropped.
	entries := (&reader{}).entries(node, "")
	kind := ""
	if index := slices.IndexFunc(entries, func(e entry) bool { return e.key.Value == "kind" }); index >= 0 {
		kind = resolved(entries[index].value).Value
	}
	for _, e := range entries {
		if data := resolved(e.value); secret.IsDataKey(kind, e.key.Value) && data.ShortTag() != nullTag &&
			(len(data.Content) > 0 || data.Value != "") {
			r.blank(data, secret.Data, r.position(e.key))
		}
	}
	for pair := range slices.Chunk(node.Content, 2) {
		r.removeSecrets(pair[0], nil)
		below := keys
		if pair[0].ShortTag() != mergeTag {
			below = append(slices.Clip(keys), resolved(pair[0]).Value)
		}
		r.removeSecrets(pair[1], below)
	}
}

func (r *reader) blank(node *yaml.Node, found *secret.Kind, at diag.Position) {
	r.findings = append(r.findings, found.At(at))
	*node = yaml.Node{Kind: yaml.ScalarNode, Tag: secretTag, Line: node.Line, Column: node.Column}
}

func secretInScalar(text string, keys []string) *secret.Kind {
	if found := secret.InText(text); found != nil || text == "" || len(keys) < 2 {
		return found
	}
	parent, key := keys[len(keys)-2], keys[len(keys)-1]
	if found := cmp.Or(secretInLogin(text, keys), secretInHost(text, keys)); found != nil {
		return found
	}
	// In other people's objects, these words can mean anything.
	isOwn := !slices.Contains(keys, "extraManifests") && !slices.Contains(keys, "manifests") && !slices.Contains(keys, "patches")
	switch {
	case parent == "proxy" && strings.HasPrefix(key, "http") && secret.InProxyURL(text) && (isOwn || !hasPlaceholder(text)):
		return secret.PasswordInURL
	case isOwn && parent == "secrets" && encodedKey.MatchString(text) && len(validation.IsDNS1123Subdomain(text)) > 0:
		return secret.ForName
	case slices.Contains(keys, "identityProviders") && hypershift.NamesSecret(key):
		return secret.ForReference
	}
	return nil
}

// secretInLogin is for a kubeconfig or a pull secret that was pasted without quotes, and so became part of the document.
func secretInLogin(text string, keys []string) *secret.Kind {
	switch parent, key := keys[len(keys)-2], keys[len(keys)-1]; {
	case key == "client-key-data":
		return secret.PrivateKey
	case hasPlaceholder(text):
	case parent == "user" && slices.Contains(keys, "users") && (key == "token" || key == "password"):
		return secret.Token
	case len(keys) > 2 && keys[len(keys)-3] == "auths" && slices.Contains([]string{"auth", "password", "identitytoken"}, key):
		return secret.RegistryLogin
	}
	return nil
}

// passwordKey matches the keys under which people, and NMState, put a password.
var passwordKey = regexp.MustCompile(`(?i)pass(word|wd)?$|^psk$|^mka-cak$`)

// hasPassword takes a BMC's URL, which has no other use for an @.
func hasPassword(address string) bool {
	if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		address = rest
	}
	return strings.Contains(address[:strings.LastIndex(address, "@")+1], ":") || strings.Contains(strings.ToLower(address), "password=")
}

// secretInHost also looks at keys that do not exist, since the finding about one would quote the host's whole line.
func secretInHost(text string, keys []string) *secret.Kind {
	start := slices.Index(keys, "inventories")
	if start < 0 || len(keys) < start+5 || keys[start+2] != hostsKey || keys[start+4] == "labels" {
		return nil
	}
	switch key := keys[len(keys)-1]; {
	case key == "bmc" && hasPassword(text):
		return secret.PasswordInURL
	case key == "bmcSecret" && len(validation.IsDNS1123Subdomain(text)) > 0:
		return secret.ForName
	case passwordKey.MatchString(key):
		return secret.Password
	}
	return nil
}

func hasPlaceholder(text string) bool {
	return strings.ContainsAny(text, "${")
}

// withSecretLine is for a file that does not parse. One finding about a secret keeps the whole file from being quoted.
func withSecretLine(findings diag.Findings, file, text string) diag.Findings {
	for i, line := range strings.Split(text, "\n") {
		if found := secret.InText(line); found != nil && !strings.HasPrefix(strings.TrimSpace(line), "#") {
			return append(findings, found.At(diag.Position{File: file, Line: i + 1, Column: 1}))
		}
	}
	return findings
}
