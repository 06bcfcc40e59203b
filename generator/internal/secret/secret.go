// Package secret recognizes secret content, which must reach neither Git nor any output.
package secret

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret/scan"
)

// Rule is raised by whichever stage first reads the value.
var Rule = rule.Error(diag.RuleSecretContent,
	"The input holds a Secret's data, a private key, a token, or a URL with a password.").NotAcceptable()

// Kind is a kind of secret content. No finding about one may quote the value.
type Kind struct {
	message, remedy string
}

const giveItsName = "keep it in a Secret on the hub, and write that Secret's name here"

// The kinds of secret content.
var (
	Data          = &Kind{"this Secret has its data in Git", "create the Secret outside Git, or use secretStore"}
	PrivateKey    = &Kind{"this is a private key", giveItsName}
	PasswordInURL = &Kind{"this URL holds a password or a token", "take the credentials out of the URL"}
	RegistryLogin = &Kind{"this is a pull secret's content", giveItsName}
	Token         = &Kind{"this is an access token", giveItsName}
	Password      = &Kind{"this is a password", "remove it; a BMC's password belongs in the Secret that bmcSecret names"}
	ForReference  = &Kind{"this field takes the name of a Secret, and seems to hold the secret itself",
		"write `{name: SECRET}`, with the name of a Secret that holds the value"}
	ForName = &Kind{ForReference.message, giveItsName}
)

// At returns the finding for secret content at a place.
func (k *Kind) At(at diag.Position) diag.Finding {
	return Rule.At(at, k.remedy+"; if the secret was ever committed, replace it with a new one", "%s", k.message)
}

// A proxy's URL works without a scheme, and its password is often not escaped.
var proxyCredentials = regexp.MustCompile(`^(\w+://)?[^/:]*:([^/].*|/([^/].*)?)?@`)

var kindOf = map[scan.Form]*Kind{
	scan.PrivateKey: PrivateKey, scan.URLCredentials: PasswordInURL, scan.RegistryLogin: RegistryLogin, scan.Token: Token,
}

// InText returns the kind of secret that a text holds, or nil.
func InText(text string) *Kind {
	if form := scan.Find(text); form != scan.Doubtful {
		return kindOf[form]
	}
	if strings.Contains(text, "kind") && strings.Contains(text, object.Secret) {
		// A patch or a ConfigMap can hold a whole manifest as text. Text that is none holds no Secret.
		nested := strings.NewReplacer("\n---", "\n---\nembedded:", "\n", "\n  ").Replace(text)
		embedded, _ := object.Parse([]byte("---\nembedded:\n  " + nested))
		for _, manifest := range embedded {
			if found := inValue(manifest["embedded"], false); found != nil {
				return found
			}
		}
	}
	return nil
}

// InProxyURL reports whether the address of a proxy holds a password, however it is written.
func InProxyURL(text string) bool {
	return proxyCredentials.MatchString(text)
}

// InObject returns the kind of the first secret in an object, or nil.
func InObject(given object.Object) *Kind {
	return inValue(map[string]any(given), true)
}

// IsDataKey reports whether a key of an object holds secret content. A slip in the letters' case makes it no less secret.
func IsDataKey(kind, key string) bool {
	switch strings.ToLower(kind) + " " + strings.ToLower(key) {
	case "secret data", "secret stringdata", "oauthclient secret", "oauthclient additionalsecrets":
		return true
	}
	return false
}

func inValue(value any, inTexts bool) *Kind {
	var children []any
	switch value := value.(type) {
	case string:
		if inTexts {
			return InText(value)
		}
	case []any:
		children = value
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			// Text in the place of a Secret's data is a template's.
			_, isMap := value[key].(map[string]any)
			if kind, _ := value["kind"].(string); IsDataKey(kind, key) && !object.IsEmpty(value[key]) && (isMap || kind != object.Secret) {
				return Data
			}
			children = append(children, value[key])
		}
	}
	for _, child := range children {
		if found := inValue(child, inTexts); found != nil {
			return found
		}
	}
	return nil
}
