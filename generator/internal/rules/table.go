package rules

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// Topics lists the rules that this package raises, in the order of the docs.
var Topics = []rule.Topic{
	{
		Title: "The fleet and its hub",
		Rules: []rule.Rule{
			RuleToolVersion, repoPath, hubDomainPrefix, secondOperatorGroup, invalidAccept, markedForDeletion, pausedDeletion, secret.Rule,
		},
	},
	{Title: "Names and labels", Rules: []rule.Rule{
		RuleNameTooLong, RuleReservedName, forbiddenNamespace, managedNamespace, invalidInfraID, invalidDomain, missingDomain, invalidLabel,
		rewrittenLabel, invalidTaint,
	}},
	{Title: "Networks", Rules: []rule.Rule{
		invalidCIDR, networkOverlap, reservedNetwork, ipFamilies, networkTooSmall, hubNetworkClash, hubNetworkReused, shadowedAddress,
		networkTight, networkType, ownCNI,
	}},
	{Title: "Services and ingress", Rules: []rule.Rule{
		serviceList, serviceType, serviceIncomplete, invalidHostname, nodePortRange, singleNodeAddress, certificateClash,
		wildcardRoutes, passthroughDomain, passthroughMismatch, noIngress, ingressAddress, ingressOnPodNetwork, defaultedService,
		hubRouterHostname,
	}},
	{Title: "The API's address and name, and DNS records", Rules: []rule.Rule{fixedAddress, publicName, ignoredName, recordClash, noTarget}},
	{Title: "Inside the guest", Rules: []rule.Rule{tooLarge, guestManifest, guestConflict, guestOverwrite, everyoneAdmin}},
	{Title: "The proxy", Rules: []rule.Rule{invalidProxy, invalidNoProxy, degradingProxy, noProxyTypo, proxiedAPI, proxiedRoutes, emptyProxy}},
	{
		Title: "Releases",
		Rules: []rule.Rule{
			releaseOutOfRange, releaseUnsupported, releaseTag, versionSkew, channelMismatch, payloadArch, mirrorByTag, hubVersions, hubUnsupported,
		},
	},
	{Title: "The control plane and the pools", Rules: []rule.Rule{
		requiredField, fieldLimit, fieldTooNew, storageClass, etcdUnencrypted, etcdTooSmall, capabilities, poolArch, poolSize, poolRollout,
		poolMismatch,
		noWorkers, tooFewWorkers, invalidNodeConfig, invalidAuthentication, overwrittenIssuer, invalidEncryption, invalidToleration,
		invalidCABundle,
	}},
	{Title: "KubeVirt", Rules: []rule.Rule{
		diskTooSmall, memoryTooSmall, lowMemory, noLiveMigration, invalidAttachment, sharedAttachment, vlanNumber, untaggedVLAN,
		kubeVirtIPv6, externalInfraSecret, udnUnsupported, udnSubnet, invalidVMPatch, bareAttachment, storageMapping, noGuestStorage,
	}},
	{
		Title: "Agent and OpenStack",
		Rules: []rule.Rule{
			unknownInventory, inventoryArch, invalidSelector, agentVolume, featureSet, openStackValue, openStackNetwork, unusedFloatingIP,
			addressPairs,
		},
	},
	{Title: "Bare-metal hosts", Rules: []rule.Rule{
		duplicateHost, hostInTwo, hostAddress, hostInPool, invalidBMC, bmcNeedsPXE, agentLabel, invalidState, unknownState, hostShortage,
		hostNetwork, hostAtRisk,
	}},
	{Title: "Mirrors and catalogs", Rules: []rule.Rule{
		unpinnedRelease, missingMirror, defaultCatalogs, missingCatalog, reservedCatalog, catalogVersion, missingOSImage, needsInternet,
	}},
	{Title: "Across clusters", Rules: []rule.Rule{
		RuleTwoOwners, namespaceClash, duplicateID, duplicateEndpoint, sharedVLAN, overlappingSelector, addressOverlap, addressShortage,
		capacityShortage, sharedEndpoint, sharedAddresses, rangeValueTaken,
	}},
	{Title: AcrossFleets, Rules: []rule.Rule{nameInTwoFleets, hostInTwoFleets, addressInTwoFleets, sharedHub, hubClash, RuleNotChecked}},
	{Title: "Values that HyperShift cannot use", Rules: []rule.Rule{rewrittenValue, invalidDuration, emptyReference}},
	{
		Title: "Overrides, patches and extra manifests",
		Rules: []rule.Rule{
			fieldType, renamedObject, guardsRemoved, hostedImport, maskedKey, extraManifest, foreignNamespace, hubRights, deletionHangs,
			RuleUnchecked,
		},
	},
}

var ownRules = rule.NewCatalog(Topics)
