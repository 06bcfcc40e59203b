package hypershift

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/apis/apiserver"
	"k8s.io/apiserver/pkg/apis/apiserver/validation"
	"k8s.io/apiserver/pkg/authentication/cel"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// IssuerURL is the issuer of the cluster's service account tokens.
const IssuerURL = "spec.issuerURL"

// OverwrittenIssuer returns a service account issuer that HyperShift replaces with IssuerURL.
func (c Cluster) OverwrittenIssuer() (issuer object.Field, found bool) {
	issuer = c.Get(authentication + ".serviceAccountIssuer")
	return issuer, issuer.Text() != "" && issuer.Text() != c.OrDefault(IssuerURL).Text()
}

func (r *refuser) checkAuthentication() {
	switch kind := r.root.Get(authentication + ".type"); {
	case !r.root.Get(authentication).IsSet():
	case kind.Text() == "OIDC":
		r.checkOIDCProviders(r.root.Get(authentication + ".oidcProviders"))
	case !slices.Contains([]string{"IntegratedOAuth", "None"}, kind.Text()):
		r.refuse(BadAuthentication, kind, "set type to IntegratedOAuth, OIDC or None; it has no default in a HostedCluster",
			"HyperShift rejects the authentication type %q", kind.Text())
	}
}

// checkOIDCProviders does as HyperShift does: it turns the providers into the API server's configuration, and asks Kubernetes.
func (r *refuser) checkOIDCProviders(providers object.Field) {
	var config apiserver.AuthenticationConfiguration
	for _, provider := range providers.Items() {
		config.JWT = append(config.JWT, authenticatorOf(provider))
	}
	own := Cluster{r.root}.OrDefault(IssuerURL).Text()
	seen := map[string]bool{}
	for _, fault := range validation.ValidateAuthenticationConfiguration(cel.NewDefaultCompiler(), &config, []string{own}) {
		given := providers.Get(oidcFieldNames.Replace(strings.TrimPrefix(fault.Field, "jwt")))
		if !seen[given.Path] {
			seen[given.Path] = true
			r.refuse(BadAuthentication, given, "fix it as `oc explain hostedcluster."+authentication+".oidcProviders` describes",
				"Kubernetes rejects %s%s: %s", given.Path, quoteUnlessSecret(given), reasonOf(fault))
		}
	}
}

// oidcFieldNames turns Kubernetes' names of the fields into OpenShift's.
var oidcFieldNames = strings.NewReplacer("issuer.url", "issuer.issuerURL")

// mayHoldSecret matches a URL with a user or a query.
var mayHoldSecret = regexp.MustCompile(`[@?]`)

func quoteUnlessSecret(given object.Field) string {
	if text, isText := given.Value.(string); isText && !mayHoldSecret.MatchString(text) {
		return ", " + object.JSON(text)
	}
	return ""
}

func reasonOf(fault *field.Error) string {
	detail, _, _ := strings.Cut(fault.Detail, "\n")
	switch {
	// The parser's error repeats the URL.
	case strings.HasPrefix(detail, "parse "):
		return "it is not a URL"
	case detail == "":
		return strings.ToLower(fault.Type.String())
	}
	return detail
}

func authenticatorOf(provider object.Field) apiserver.JWTAuthenticator {
	issuer, mappings := provider.Get("issuer"), provider.Get("claimMappings")
	jwt := apiserver.JWTAuthenticator{
		Issuer: apiserver.Issuer{
			URL: issuer.Get("issuerURL").Text(), DiscoveryURL: issuer.Get("discoveryURL").Text(), Audiences: issuer.Get("audiences").Texts(),
			AudienceMatchPolicy: apiserver.AudienceMatchPolicyMatchAny,
		},
		ClaimMappings: apiserver.ClaimMappings{
			Username: prefixedClaimOf(mappings.Get("username")), Groups: prefixedClaimOf(mappings.Get("groups")),
			UID: apiserver.ClaimOrExpression{Claim: mappings.Get("uid.claim").Text(), Expression: mappings.Get("uid.expression").Text()},
		},
	}
	for _, extra := range mappings.Get("extra").Items() {
		jwt.ClaimMappings.Extra = append(jwt.ClaimMappings.Extra,
			apiserver.ExtraMapping{Key: extra.Get("key").Text(), ValueExpression: extra.Get("valueExpression").Text()})
	}
	for _, rule := range provider.Get("claimValidationRules").Items() {
		jwt.ClaimValidationRules = append(jwt.ClaimValidationRules, apiserver.ClaimValidationRule{
			Claim: rule.Get("requiredClaim.claim").Text(), RequiredValue: rule.Get("requiredClaim.requiredValue").Text(),
			Expression: rule.Get("cel.expression").Text(), Message: rule.Get("cel.message").Text(),
		})
	}
	for _, rule := range provider.Get("userValidationRules").Items() {
		jwt.UserValidationRules = append(jwt.UserValidationRules,
			apiserver.UserValidationRule{Expression: rule.Get("expression").Text(), Message: rule.Get("message").Text()})
	}
	return jwt
}

// prefixedClaimOf gives each claim a prefix, as HyperShift does. Kubernetes only asks whether there is one, and not what it is.
func prefixedClaimOf(mapping object.Field) apiserver.PrefixedClaimOrExpression {
	claim := apiserver.PrefixedClaimOrExpression{Claim: mapping.Get("claim").Text(), Expression: mapping.Get("expression").Text()}
	if claim.Claim != "" || !object.IsEmpty(mapping.Get("prefix").Value) {
		claim.Prefix = new(string)
	}
	return claim
}
