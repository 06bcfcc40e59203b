package rules

import (
	"maps"
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// checkHubSources judges where the hub's own set-up comes from. It takes the hub's objects as the patches left them.
func (c *fleetCheck) checkHubSources(hub []object.Object) {
	if service := c.fleet.Setup.AgentService; service != nil {
		c.checkOSImages(service)
		c.checkAgentMirrors(service)
	}
	if !c.fleet.Hub.Disconnected {
		return
	}
	c.checkOwnHost("Git repository", c.fleet.Repo.URL, func() diag.Position { return c.fleet.At("repo.url") })
	for name, inventory := range c.fleet.Setup.Inventories {
		for _, server := range inventory.NTP {
			c.checkOwnHost("time server", server, func() diag.Position { return c.fleet.InventoryAt(name, "ntp") })
		}
		for _, server := range inventory.Network.DNS {
			c.checkOwnHost("name server", server, func() diag.Position { return c.fleet.InventoryAt(name, "network.dns") })
		}
	}
	c.checkExtraSources()
	for _, given := range hub {
		// A source that is written out may be a mirrored catalog under Red Hat's name, which a hub allows.
		key := c.fleet.OperatorKey(given.Ref().Namespace)
		if kinds.IsOLM(given.Ref(), kinds.Subscription) && given.Text("spec.source") == mirror.RedHatCatalog &&
			c.fleet.Source.At(key) != nil && key != "" && c.fleet.Source.At(key+".source") == nil {
			c.report(missingCatalog, c.fleet.At(key),
				"set "+key+".source to the name of the hub's mirrored catalog; `oc get catalogsource -A` lists the catalogs",
				"the hub is disconnected, but the operator %s comes from the catalog %q, which is on the internet", given.Text("spec.name"),
				mirror.RedHatCatalog)
		}
	}
}

func (c *fleetCheck) checkExtraSources() {
	observer := &object.Observer{Locate: c.fleet.Trace, WrongType: c.reportWrongType}
	for _, manifest := range c.fleet.Setup.ExtraManifests {
		given := object.Object(manifest).Root(observer)
		if c.checkHubImages(given); !kinds.IsOLM(given.Ref(), kinds.Subscription) {
			continue
		}
		if source := given.Get("spec.source"); mirror.DefaultCatalogs[source.Text()] != "" {
			c.report(needsInternet, source.At(), "use the hub's mirrored catalog; if your mirrored catalog has this name, accept this rule",
				"the hub is disconnected, but the catalog %q is on the internet", source.Text())
		}
	}
}

func (c *fleetCheck) checkOSImages(service *input.AgentService) {
	const key, hint = "setup.agentService.osImages", "serve the RHCOS live ISO from a web server of your own, and list it in "
	if len(service.OSImages) == 0 {
		if c.fleet.Hub.Disconnected {
			c.report(missingOSImage, c.fleet.At("setup.agentService"), hint+key,
				"the hub is disconnected, but the assisted installer downloads its OS images from the internet")
		}
		return
	}
	arches := map[string]bool{}
	for i, image := range service.OSImages {
		if arches[hypershift.PoolArch(image.Arch)] = true; c.fleet.Hub.Disconnected && mirror.IsPublic(image.URL) {
			c.report(missingOSImage, c.fleet.At(keypath.Index(key, i)+".url"), hint+key,
				"the hub is disconnected, but the OS image %q is on the internet", image.URL)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.fleet.Setup.Inventories)) {
		if arch := c.fleet.Setup.Inventories[name].Arch; !arches[arch] {
			c.report(missingOSImage, c.fleet.At(key), "add an OS image that has `cpuArchitecture: "+baremetal.ImageArch(arch)+"`",
				"no OS image is for %s, so the inventory %s (%s) gets no discovery image", arch, name, c.fleet.InventoryAt(name, "arch"))
		}
	}
}

func (c *fleetCheck) checkAgentMirrors(service *input.AgentService) {
	const key = "setup.agentService.mirrors"
	if !c.fleet.Hub.Disconnected {
		return
	}
	var sources mirror.Sources
	for i, given := range service.Mirrors {
		sources = append(sources, given.Source)
		for _, copied := range given.Mirrors {
			c.checkOwnHost("mirror", copied, func() diag.Position { return c.fleet.At(keypath.Index(key, i)) })
		}
	}
	switch missing := slices.DeleteFunc([]string{mirror.EngineImages, path.Dir(hypershift.RedHatReleases)}, sources.Touch); {
	case len(sources) == 0:
		c.report(missingMirror, c.fleet.At("setup.agentService"), "add "+key+", with the same entries as the clusters' mirrors",
			"the hub is disconnected, and hosts have no mirror to pull from during discovery")
	case len(missing) > 0:
		c.report(needsInternet, c.fleet.At(key), addOperatorMirrors, "the assisted installer and its hosts have no mirror of %s",
			diag.Enumerate(missing, len(missing)))
	}
}
