package importer

import (
	"cmp"
	"slices"
	"strings"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guessAddress takes a pool that holds nothing but the API server's address, under whichever name.
func (o *original) guessAddress(guessed object.Object, hosted hypershift.Cluster) {
	if api, _ := hosted.API(); api.Type != hypershift.LoadBalancer {
		return
	}
	guessed.Set("api.loadBalancerIP", []any{})
	controlPlane := hypershift.ControlPlaneNamespace(o.namespace, o.name)
	for _, pool := range o.input.addressPools[controlPlane] {
		ranges := metallb.Ranges(pool.Object)
		isSeveral := func(addresses netipx.IPRange) bool { return addresses.From() != addresses.To() }
		if metallb.ReservationOf(pool.Object, controlPlane) == metallb.NotReserved || pool.Ref().Namespace != fleet.MetalLBNamespace ||
			slices.ContainsFunc(ranges, isSeveral) || (len(ranges) > 1 && ranges[0].From().Is4() == ranges[1].From().Is4()) {
			continue
		}
		guessed.Set("api.loadBalancerIP", oneOrList(convertAll(ranges, func(address netipx.IPRange) any { return address.From().String() })))
		guessed.Set("api.addressPool", pool.Ref().Name)
	}
}

// guessPublicName leaves all certificates to api.namedCertificates, unless the first is the one that the name's own keys would give.
func (o *original) guessPublicName(guessed object.Object, hosted hypershift.Cluster) {
	name, all := hosted.Get(hypershift.PublicAPIName).Text(), hosted.Certificates()
	if name == "" || len(all) == 0 || !servesOnly(all[0].Names.Texts(), name, hosted) {
		guessed.Set("api.publicName", valueOrOff(hosted.Get(hypershift.PublicAPIName)))
		guessed.Set("secrets.apiCertificate", false)
		guessed.Set("api.namedCertificates", convertAll(all, guessCertificate))
		return
	}
	names, secret := all[0].Names.Items(), all[0].Secret.Text()
	guessed.Set("api.namedCertificates", convertAll(all[1:], guessCertificate))
	guessed.Set("api.publicName", name)
	guessed.Set("secrets.apiCertificate", secret)
	certificates := keys{"issuer": false, "oauth": len(names) > 1}
	certificate := o.find(kinds.CertificateGroup, "Certificate", o.namespace, secret)
	issuer := certificate.Root(nil).Get("spec.issuerRef")
	if certificate.Text("spec.secretName") == secret &&
		cmp.Or(issuer.Get("group").Text(), kinds.CertificateGroup) == kinds.CertificateGroup {
		certificates["issuer"], certificates["issuerKind"] = issuer.Get("name").Text(), cmp.Or(issuer.Get("kind").Text(), "Issuer")
	}
	guessed["certificates"] = certificates
}

// servesOnly reports whether a certificate's names are the public name, and at most the login page's after it.
func servesOnly(names []string, public string, hosted hypershift.Cluster) bool {
	if len(names) == 0 || len(names) > 2 || names[0] != public {
		return false
	}
	// A Route without a host name gets one from the hub, which starts like this.
	return len(names) == 1 || strings.HasPrefix(names[1], "oauth-") ||
		slices.ContainsFunc(hosted.Services(), func(service hypershift.Service) bool { return service.Host() == names[1] })
}

func guessCertificate(certificate hypershift.Certificate) any {
	return keys{"names": certificate.Names.Value, "secret": certificate.Secret.Value}
}
