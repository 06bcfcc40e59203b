package importer

import (
	"cmp"
	"slices"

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

// guessPublicName takes the name only with its certificate, since the key would otherwise ask for a Secret that does not exist.
func (o *original) guessPublicName(guessed object.Object, hosted hypershift.Cluster) {
	name, all := hosted.Get(hypershift.PublicAPIName).Text(), hosted.Certificates()
	if name == "" || len(all) == 0 || slices.Index(all[0].Names.Texts(), name) != 0 {
		guessed.Set("api.publicName", false)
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

func guessCertificate(certificate hypershift.Certificate) any {
	return keys{"names": certificate.Names.Value, "secret": certificate.Secret.Value}
}
