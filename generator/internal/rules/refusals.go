package rules

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	rewrittenValue = rule.Error("rewritten-value",
		"The hub rejects a value once HyperShift has rewritten or dropped it, or API server settings that lack a named certificate.")
	invalidDuration       = rule.Error("invalid-duration", "An override gives a duration that HyperShift cannot read, such as one in days.")
	emptyReference        = rule.Error("empty-reference", "A reference to a Secret or a ConfigMap that HyperShift looks up has no name.")
	invalidAuthentication = rule.Error("invalid-authentication",
		"Authentication has no type, or an OIDC provider that Kubernetes rejects.")
	invalidEncryption = rule.Error("invalid-encryption",
		"etcd encryption has no key, or asks for a key management service (KMS), which the platform does not support.")
	invalidToleration = rule.Error("invalid-toleration", "A toleration is not valid for the control plane's pods.")
	invalidVMPatch    = rule.Error("invalid-vm-patch",
		"The JSON patch of the virtual machines cannot be read, or needs a field that they lack.")
	overwrittenIssuer = rule.Warning("overwritten-issuer",
		"A service account issuer has no effect, because HyperShift replaces it with its own.")
)

var refusalRules = map[hypershift.Reason]rule.Rule{
	hypershift.Rewritten:               rewrittenValue,
	hypershift.Unreadable:              invalidDuration,
	hypershift.EmptyReference:          emptyReference,
	hypershift.BadAuthentication:       invalidAuthentication,
	hypershift.BadEncryption:           invalidEncryption,
	hypershift.BadToleration:           invalidToleration,
	hypershift.BadMachinePatch:         invalidVMPatch,
	hypershift.BadRolloutStep:          poolRollout,
	hypershift.BadCIDR:                 invalidCIDR,
	hypershift.ReservedCertificateName: certificateClash,
	hypershift.ReservedSubnet:          reservedNetwork,
	hypershift.PortOutOfRange:          nodePortRange,
	hypershift.ReleaseOutOfRange:       releaseOutOfRange,
}

func (c *clusterCheck) operator() hypershift.Minor {
	return hypershift.ParseMinor(c.fleet.Hub.HyperShift)
}

// checkRefusals comes after the other rules, which know more of the input where they find the same fault.
func (c *clusterCheck) checkRefusals() {
	earlier := slices.Clone(c.findings)
	for _, refusal := range c.refusals() {
		broken, at := refusalRules[refusal.Reason], refusal.Field.At()
		if !slices.ContainsFunc(earlier, func(finding diag.Finding) bool {
			// An overlap has two places, and the other rule may have chosen either.
			return broken.Matches(finding) && (placeOf(finding.Position) == placeOf(at) || refusal.Reason == hypershift.ReservedSubnet)
		}) {
			c.report(broken, at, refusal.Hint, "%s", refusal.Message)
			earlier = append(earlier, c.findings[len(c.findings)-1])
		}
	}
	if issuer, found := c.hosted.OverwrittenIssuer(); found {
		c.report(overwrittenIssuer, issuer.At(), "remove it; a new cluster takes its issuer from "+hypershift.IssuerURL,
			"%s has no effect, because HyperShift replaces it with %s", issuer.Path, hypershift.IssuerURL)
	}
}

func (c *clusterCheck) refusals() (refusals []hypershift.Refusal) {
	var roots []object.Field
	// What the other keys render has none, so most clusters are spared the work.
	hasAnnotations := func(p pool) bool { return len(p.model.Annotations) > 0 }
	if model := c.cluster; len(c.overrides()) > 0 || model.API.PublicName != "" || len(model.Annotations) > 0 ||
		len(model.ControlPlane.Tolerations) > 0 || len(model.API.NamedCertificates) > 0 || model.AuditProfile != "" ||
		slices.ContainsFunc(c.pools, hasAnnotations) {
		roots = append(roots, c.hosted.Field)
		for _, pool := range c.pools {
			roots = append(roots, pool.Field)
			if fault, found := hypershift.MachinePatchFault(c.hosted, pool.Pool); found && c.platform == hypershift.KubeVirt {
				refusals = append(refusals, fault)
			}
		}
	}
	for _, root := range append(roots, c.extras...) {
		refusals = append(refusals, hypershift.Refusals(root, c.operator())...)
	}
	return refusals
}
