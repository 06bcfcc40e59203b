package rules

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	invalidNodeConfig = rule.Error("invalid-node-config",
		"A pool's `config` or `tuningConfig` holds something that HyperShift cannot read or does not support, or settings that conflict.")
	invalidCABundle = rule.Error("invalid-ca-bundle", "The CA bundle of the proxy or of an OIDC issuer holds no certificate, or a broken one.")
)

// checkDeclared judges the ConfigMaps and Secrets that the cluster reads and the fleet declares.
func (c *clusterCheck) checkDeclared() {
	for _, reference := range c.references() {
		c.checkBundleUse(reference)
		for _, manifest := range c.declared(reference.Ref()) {
			if kinds.Provides(manifest.Map()) == reference.Ref() {
				c.checkProvidedKeys(reference, manifest)
			}
		}
		if bundle := c.declaredText(reference); bundle.IsSet() && reference.NeedsCertificates(c.operator()) {
			if err := hypershift.CheckBundle(bundle.Text()); err != nil {
				c.report(invalidCABundle, bundle.At(), "include each certificate in full, from its BEGIN line to its END line",
					"the ConfigMap %q cannot be used as the %s: %v", reference.Name, reference.Purpose, err)
			}
		}
	}
	reported := map[[2]string]bool{}
	for _, pool := range c.pools {
		c.checkNodeConfigs(pool, reported)
	}
}

// checkBundleUse is for a field that names one of trustBundles, and is neither of the two keys that bundles are for.
func (c *clusterCheck) checkBundleUse(reference hypershift.Reference) {
	const hint = "add a separate ConfigMap for this field to setup.extraManifests"
	switch _, isBundle := c.fleet.TrustBundles[reference.Name]; {
	case !isBundle || reference.Kind != object.ConfigMap:
	case c.fleet.SupplyOf(reference.Ref()) == 0:
		c.report(fleet.RuleNoEffect, reference.Field.At(), hint,
			"the trust bundle %q is not created for the %s: only trustBundle and proxy.trustedCA can name an entry of trustBundles", reference.Name,
			reference.Purpose)
	case len(reference.Keys) > 0 && reference.Keys[0] != hypershift.CABundleKey && c.fleet.Shared.HasBundle(reference.Ref()):
		c.report(extraManifest, reference.Field.At(), hint, "the trust bundle %q has only the key %s, but HyperShift reads the key %s for the %s",
			reference.Name, hypershift.CABundleKey, reference.Keys[0], reference.Purpose)
	}
}

func (c *clusterCheck) checkProvidedKeys(reference hypershift.Reference, manifest object.Field) {
	provided, place, known := providedKeys(manifest)
	for _, key := range reference.Keys {
		if known && !slices.Contains(provided, key) {
			c.report(extraManifest, place.At(), "put the content under the key "+key,
				"the %s %q lacks the key %s, which HyperShift reads for the %s (%s)",
				reference.Kind, reference.Name, key, reference.Purpose, origin(reference.Field.At()))
		}
	}
}

// providedKeys returns the keys of the ConfigMap or Secret that a manifest stands for and where they are listed, if Git shows them all.
func providedKeys(manifest object.Field) (keys []string, place object.Field, known bool) {
	switch manifest.Ref().Kind {
	case object.ConfigMap:
		place = manifest.Get("data")
		return place.Keys(), place, true
	case "SealedSecret":
		place = manifest.Get("spec.encryptedData")
		return append(place.Keys(), manifest.Get("spec.template.data").Keys()...), place, place.IsSet()
	case "ExternalSecret":
		return externalSecretKeys(manifest)
	}
	return nil, place, false
}

func externalSecretKeys(manifest object.Field) (keys []string, place object.Field, known bool) {
	template, policy := manifest.Get("spec.target.template"), manifest.Get("spec.target.creationPolicy").Text()
	place = template.Get("data")
	keys = place.Keys()
	// With these, some keys come from elsewhere.
	if policy == "Merge" || policy == "None" || template.Get("templateFrom").IsSet() || strings.Contains(strings.Join(keys, ""), "{{") {
		return nil, place, false
	}
	if len(keys) > 0 && template.Get("mergePolicy").Text() != "Merge" {
		return keys, place, true
	}
	place = manifest.Get("spec.data")
	return append(keys, object.Texts(place.Each("[].secretKey"))...), place, !manifest.Get("spec.dataFrom").IsSet()
}

// declaredText returns what is read from a ConfigMap that is among the extra manifests. Otherwise it is not set.
func (c *clusterCheck) declaredText(reference hypershift.Reference) object.Field {
	manifest, declared := c.extra(object.ConfigMap, reference.Namespace, reference.Name)
	if !declared || reference.Kind != object.ConfigMap || len(reference.Keys) != 1 {
		return object.Field{}
	}
	return manifest.Get("data").Entry(reference.Keys[0])
}

// checkNodeConfigs takes the texts that were reported already, since pools share them.
func (c *clusterCheck) checkNodeConfigs(p pool, reported map[[2]string]bool) {
	counts, holders := map[string]int{}, []string{}
	for _, reference := range hypershift.References(p.Field) {
		text, name := c.declaredText(reference), reference.Field
		if !text.IsSet() {
			continue
		}
		documents, err := c.readNodeConfig(name, text.Text())
		if identity := [2]string{reference.Name, text.Path}; err != nil && !reported[identity] {
			reported[identity] = true
			c.report(invalidNodeConfig, text.At(),
				"correct the ConfigMap's content; a Tuned or a PerformanceProfile belongs in tuningConfig, and the other kinds in config",
				"HyperShift rejects the ConfigMap %q: %v", reference.Name, err)
		}
		for _, document := range documents {
			kind := document.Ref().Kind
			if counts[kind]++; kind == hypershift.KubeletConfig || kind == hypershift.PerformanceProfile {
				holders = append(holders, name.Text())
			}
		}
		switch kubelets, profiles := counts[hypershift.KubeletConfig], counts[hypershift.PerformanceProfile]; {
		case kubelets > 1:
			c.report(extraManifest, name.At(), "merge them into one",
				"the pool has more than one KubeletConfig, in the ConfigMaps %q and %q", holders[0], name.Text())
		case profiles > 1:
			c.report(invalidNodeConfig, name.At(), "merge them into one",
				"the pool has more than one PerformanceProfile, in the ConfigMaps %q and %q", holders[0], name.Text())
		case kubelets+profiles > 1:
			c.report(invalidNodeConfig, name.At(),
				"move the KubeletConfig's settings to the PerformanceProfile's annotation kubeletconfig.experimental",
				"the PerformanceProfile in %q generates a KubeletConfig, and the pool already has one in %q", name.Text(), holders[0])
		default:
			continue
		}
		return
	}
}

func (c *clusterCheck) readNodeConfig(name object.Field, text string) ([]object.Object, error) {
	if keypath.Within(name.Path, hypershift.NodeConfig) {
		return hypershift.ReadNodeConfig(text, c.operator())
	}
	document, err := hypershift.ReadTuning(text, c.operator())
	return []object.Object{document}, err
}

// references returns what the HostedCluster and its pools name.
func (c *clusterCheck) references() []hypershift.Reference {
	references := hypershift.References(c.hosted.Field)
	for _, pool := range c.pools {
		references = append(references, hypershift.References(pool.Field)...)
	}
	return references
}
