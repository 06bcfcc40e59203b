package rules

import (
	"maps"
	"slices"
	"sync"
)

// Topic is a group of rules.
type Topic struct {
	Title string
	Rules []Rule
}

// Table returns every rule of every stage, in the order of the docs.
func Table() []Topic {
	return slices.Concat([]Topic{inputTopic}, ownTopics, laterTopics)
}

var ownTopics = []Topic{
	{"The fleet and its hub", []Rule{toolVersion, repoPath, secondOperatorGroup, invalidAccept, markedForDeletion, secretContent}},
	{"Names and labels", []Rule{
		nameTooLong, reservedName, forbiddenNamespace, managedNamespace, invalidInfraID, invalidDomain, missingDomain, invalidLabel, rewrittenLabel, invalidTaint,
	}},
	{"Networks", []Rule{
		invalidCIDR, networkOverlap, reservedNetwork, ipFamilies, networkTooSmall, hubNetworkClash, hubNetworkReused, shadowedAddress, networkType, ownCNI,
	}},
	{"Services and ingress", []Rule{
		serviceList, serviceType, serviceIncomplete, invalidHostname, nodePortRange, singleNodeAddress, certificateClash,
		wildcardRoutes, passthroughDomain, passthroughMismatch, noIngress, ingressAddress, ingressOnPodNetwork,
	}},
	{"The proxy", []Rule{invalidProxy, invalidNoProxy, noProxyTypo, proxiedAPI, proxiedRoutes, emptyProxy}},
	{"Releases", []Rule{releaseOutOfRange, releaseUnsupported, releaseTag, versionSkew, channelMismatch, payloadArch, mirrorByTag}},
	{"The control plane and the pools", []Rule{
		requiredField, fieldLimit, storageClass, etcdUnencrypted, etcdTooSmall, capabilities, poolArch, poolSize, poolRollout, poolMismatch, noWorkers, tooFewWorkers,
	}},
	{"KubeVirt", []Rule{
		diskTooSmall, memoryTooSmall, lowMemory, noLiveMigration, invalidAttachment, sharedAttachment, vlanNumber, untaggedVLAN,
		kubeVirtIPv6, externalInfraSecret, udnUnsupported, udnSubnet,
	}},
	{"Agent and OpenStack", []Rule{unknownInventory, inventoryArch, featureSet, openStackValue, openStackNetwork, addressPairs}},
	{"Across clusters", []Rule{
		twoOwners, namespaceClash, duplicateID, duplicateEndpoint, sharedVLAN, overlappingSelector, addressOverlap, addressShortage, capacityShortage,
	}},
	{"Overrides, patches and extra manifests", []Rule{fieldType, renamedObject, guardsRemoved, hostedImport, maskedKey, extraManifest, unchecked}},
}

type indexed struct {
	Rule
	// own is set for the rules that this package raises.
	own bool
}

var index = sync.OnceValue(func() map[string]indexed {
	byName := map[string]indexed{}
	for _, topic := range Table() {
		own := slices.ContainsFunc(ownTopics, func(other Topic) bool { return other.Title == topic.Title })
		for _, rule := range topic.Rules {
			byName[rule.Name] = indexed{rule, own}
		}
	}
	return byName
})

// Find returns the rule of that name.
func Find(name string) (rule Rule, found bool) {
	known, found := index()[name]
	return known.Rule, found
}

// Names returns the name of every rule, sorted.
func Names() []string {
	return slices.Sorted(maps.Keys(index()))
}

// Acceptable reports whether an accept list can silence the rule of that name.
func Acceptable(name string) bool {
	return index()[name].Acceptable
}
