package hypershift

import (
	"net"
	"slices"
	"strconv"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// CallbackTemplate is where a running cluster reports the redirect URI of its identity providers.
const CallbackTemplate = "status.oauthCallbackURLTemplate"

// HasLogin reports whether people other than kubeadmin can log in, through an identity provider or an external OIDC issuer.
func (c Cluster) HasLogin() bool {
	return len(c.Get(IdentityProviders).Items()) > 0 || c.Get(authentication+".type").Text() == "OIDC"
}

// RedirectingProviders returns the identity providers that have the cluster as an OAuth client.
func (c Cluster) RedirectingProviders() []object.Field {
	return slices.DeleteFunc(c.Get(IdentityProviders).Items(), func(provider object.Field) bool {
		return !slices.Contains([]string{"OpenID", "GitHub", "GitLab", "Google"}, provider.Get("type").Text())
	})
}

// RedirectURI returns where a provider sends people back to, or "" if the OAuth server's host or port is not known.
// HyperShift writes the port even if it is 443; see OAuthCallbackURLTemplate in hostedcontrolplane_controller.go.
func (c Cluster) RedirectURI(provider, controlPlaneNamespace, hubDomain string) string {
	services := c.Services()
	index := slices.IndexFunc(services, func(service Service) bool { return service.Name == OAuthServer })
	if index < 0 {
		return ""
	}
	service := services[index]
	host, port := service.Hostname.Text(), 443
	if service.Type == NodePort {
		host, port = service.Address.Text(), service.Port.Number()
	} else if host == "" && hubDomain != "" {
		host = DefaultOAuthHost(controlPlaneNamespace, hubDomain)
	}
	if host == "" || port == 0 {
		return ""
	}
	return "https://" + net.JoinHostPort(host, strconv.Itoa(port)) + "/oauth2callback/" + provider
}
