package hypershift

import (
	"regexp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Trouble is a condition of a running object that somebody may have to act on.
type Trouble struct {
	// Cause is in plain words, and Detail is what HyperShift says.
	Cause, Detail string
	// Step is what to do next. NAME and CONTROL_PLANE stand for the cluster's name and its control plane's namespace,
	// and HOSTED_OC for oc with the hosted cluster's kubeconfig.
	// NAMESPACE stands for the object's namespace, and SHOW_SPEC for the command that prints the object.
	Step string
	// Field is the likeliest to be at fault, or "".
	Field string
	// Grave is set when it will not pass by itself, or the cluster does not work.
	Grave bool
}

// Phase is what a cluster or a pool is busy with.
type Phase uint8

// The phases, each with fewer conditions that are normal for it than the one before.
const (
	Installing Phase = iota
	Changing
	Steady
	never
)

// symptom is one way to read a condition.
type symptom struct {
	condition string
	// bad are the statuses that it fits, if not False alone.
	bad []string
	// matching narrows it to some reasons or messages.
	matching *regexp.Regexp
	// It goes unmentioned before the phase shown, and is grave from the phase grave.
	shown, grave Phase
	// ofVersion is set when a pool has it for as long as it waits for its control plane's upgrade.
	ofVersion bool
	// follows is set when the condition is usually the result of an earlier one.
	follows            bool
	cause, step, field string
}

const (
	lookAtPods  = "look for a pod that is not ready:\n  oc get pods -n CONTROL_PLANE"
	lookAtGuest = "check the operators in the hosted cluster (`hcpfleet describe NAME` shows how to get its kubeconfig):\n" +
		"  HOSTED_OC get clusteroperators"
	mendFile = "in the cluster's file, fix the setting that the message names"
)

var lacksObject = regexp.MustCompile(`(?i)(secret|configmap)s? \S+ not found|(expected|missing|does not (have|contain)|must have) .*key`)

// The first symptom that fits a condition is its reading.
var clusterSymptoms = slices.Concat(
	lackingObject("ValidConfiguration", "ValidReleaseImage", "ReconciliationSucceeded", "ValidHostedControlPlaneConfiguration"),
	[]symptom{
		{condition: "SupportedHostedCluster", cause: "this hub's HyperShift does not support it", step: mendFile},
		{condition: "ValidConfiguration", cause: "HyperShift rejects its configuration", step: mendFile},
		{
			condition: "ValidReleaseImage", cause: "HyperShift cannot use its release", field: ReleaseImage,
			step: "check that the version exists, that the hub supports it, and that the pull secret can read it",
		},
		{condition: "ValidHostedControlPlaneConfiguration", cause: "its control plane rejects the configuration", step: mendFile},
		{
			condition: "PlatformCredentialsFound", cause: "the platform's credentials cannot be read", field: CloudCredentials,
			step: "`hcpfleet describe NAME` says what the Secret must hold",
		},
		{
			condition: "ValidProxyConfiguration", cause: "the proxy's certificates are not valid", field: ProxyCA,
			step: "put valid certificates in a ConfigMap with another name, and set proxy.trustedCA to that name",
		},
		{
			condition: "ReconciliationSucceeded", follows: true, cause: "HyperShift cannot finish reconciling it",
			step: "if the message names no cause, read the operator's log:\n  oc logs deployment/operator -n hypershift",
		},
		{
			condition: "InfrastructureReady", matching: regexp.MustCompile(`(?i)load ?balancer|address`), grave: Changing, field: Services,
			cause: "the hub has not assigned an address to its control plane",
			step:  "check that the hub's load balancer has a free address:\n  oc describe service kube-apiserver -n CONTROL_PLANE",
		},
		{
			condition: "InfrastructureReady", grave: Changing, field: Services, cause: "its control plane's services are not published",
			step: "look for a Service without an address, or a Route without a host:\n  oc get services,routes -n CONTROL_PLANE",
		},
		{
			condition: "ClusterVersionReleaseAccepted", shown: Changing, grave: Changing, field: ReleaseImage,
			cause: "the hosted cluster does not accept its release", step: "choose a version that the cluster's channel offers",
		},
		{
			condition: "ValidIDPConfiguration", grave: never, field: IdentityProviders, cause: "an identity provider does not work",
			step: "check the provider's address, certificate and Secret",
		},
		{
			condition: "Available", bad: []string{"False", "Unknown"}, shown: Changing, follows: true,
			cause: "its control plane is not available", step: lookAtPods,
		},
		{
			condition: "Degraded", bad: []string{"True"}, shown: Steady, follows: true,
			cause: "parts of its control plane are down", step: lookAtPods,
		},
		{condition: "ClusterVersionAvailable", shown: Changing, follows: true, cause: "the hosted cluster is not available", step: lookAtGuest},
		{
			condition: "ClusterVersionSucceeding", shown: Changing, grave: Steady, follows: true,
			cause: "operators in the hosted cluster are failing", step: lookAtGuest,
		},
	},
)

const lookAtMachines = "look for the machine that is not running:\n  oc get machines.cluster.x-k8s.io -n CONTROL_PLANE"

var noHosts = regexp.MustCompile(`(?i)no ?suitable ?agents?|AgentNotYetFound|no (available |free )?(agents?|hosts?)\b`)

var poolSymptoms = slices.Concat(
	lackingObject("ValidReleaseImage", "ValidMachineConfig", "ValidTuningConfig"),
	[]symptom{
		{condition: "ValidReleaseImage", ofVersion: true, cause: "HyperShift cannot use its release", field: ReleaseImage, step: poolVersionStep},
		{
			condition: "SupportedVersionSkew", ofVersion: true, cause: "its version is too far from the control plane's",
			field: ReleaseImage, step: poolVersionStep,
		},
		{condition: "UpdateManagementEnabled", cause: "HyperShift rejects its upgrade type or rollout strategy",
			field: UpgradeType, step: mendFile},
		{condition: "ValidArchPlatform", cause: "its platform or its release does not support its architecture", field: Arch, step: mendFile},
		{condition: "ValidMachineConfig", cause: "its node configuration is not valid",
			field: NodeConfig, step: "fix the ConfigMap that the message names"},
		{condition: "ValidTuningConfig", cause: "its tuning configuration is not valid",
			field: TuningConfig, step: "fix the ConfigMap that the message names"},
		{condition: "ValidPlatformImage", cause: "there is no boot image for its machines", field: ReleaseImage, step: mendFile},
		{condition: "ValidPlatformConfig", cause: "HyperShift rejects its machines' settings", field: Platform, step: mendFile},
		{condition: "ValidMachineTemplate", cause: "HyperShift rejects its machines' settings", field: Platform, step: mendFile},
		{condition: "AllMachinesReady", matching: noHosts, cause: noHostsCause, field: HostLabels, step: noHostsStep},
		{condition: "Ready", matching: noHosts, follows: true, cause: noHostsCause, field: HostLabels, step: noHostsStep},
		{condition: "AllNodesHealthy", matching: noHosts, follows: true, cause: noHostsCause, field: HostLabels, step: noHostsStep},
		{
			condition: "ValidGeneratedPayload", shown: Changing, grave: Steady, follows: true,
			cause: "the Ignition server cannot generate its nodes' configuration",
			step:  "read that server's log:\n  oc logs deployment/ignition-server -n CONTROL_PLANE",
		},
		{condition: "AllMachinesReady", shown: Steady, follows: true, cause: "some of its machines are not ready", step: lookAtMachines},
		{condition: "AllNodesHealthy", shown: Steady, follows: true, cause: "some of its nodes are not healthy", step: lookAtMachines},
		{condition: "Ready", shown: Changing, grave: Steady, follows: true, cause: "it has fewer nodes than it should", step: lookAtMachines},
	},
)

const (
	poolVersionStep = "set the pool to a version that is not newer than the control plane's, and at most three minor versions older"
	noHostsCause    = "no free host matches it"
	noHostsStep     = "boot and approve more hosts, or widen agent.selector:\n  oc get agents -A --show-labels"
)

func lackingObject(conditions ...string) (symptoms []symptom) {
	for _, name := range conditions {
		symptoms = append(symptoms, symptom{
			condition: name, matching: lacksObject, follows: true, cause: "a Secret or a ConfigMap that it needs is missing, or lacks a key",
			step: "create the object that the message names in the namespace NAMESPACE, or remove the reference to it\n" +
				"if the fleet names that object, `hcpfleet describe NAME` shows how to create it; to see the reference on the hub, run:\n  SHOW_SPEC",
		})
	}
	return symptoms
}

// ClusterTroubles reads the conditions of a running HostedCluster.
func ClusterTroubles(cluster object.Object) []Trouble {
	troubles := readSymptoms(cluster, clusterSymptoms, ProgressOf(cluster).Phase())
	if block, blocked := UpgradeBlock(cluster, cluster, ForcedUpgrade(cluster)); blocked {
		troubles = append(troubles, Trouble{
			Cause:  "HyperShift blocks its upgrade, and applies no other change until that is resolved",
			Detail: block.String(), Field: ReleaseImage, Grave: true,
			Step: "fix the cause in the hosted cluster, or put the old version back; if you force the upgrade, " +
				"force-upgrade-to must name the new release",
		})
	}
	return troubles
}

// PoolTroubles reads the conditions of a running NodePool.
func PoolTroubles(pool, cluster object.Object) []Trouble {
	symptoms, phase, progress := poolSymptoms, Steady, PoolProgressOf(pool)
	if AwaitsControlPlane(pool, cluster) {
		symptoms = slices.DeleteFunc(slices.Clone(symptoms), func(s symptom) bool { return s.ofVersion })
	}
	isInstalled := ProgressOf(cluster).Phase() != Installing
	switch {
	case !isInstalled || progress.Version == "":
		phase = Installing
	// A roll that has left no node is an outage.
	case progress.Rolling && progress.Ready > 0:
		phase = Changing
	}
	troubles := readSymptoms(pool, symptoms, phase)
	if len(troubles) == 0 && isInstalled && phase == Installing && ReadPool(pool).Size().Min > 0 {
		return []Trouble{{Cause: "its first nodes have not all joined yet", Detail: "it reports no version", Step: lookAtMachines}}
	}
	return troubles
}

// readSymptoms leaves out what merely follows from a grave trouble.
func readSymptoms(running object.Object, symptoms []symptom, phase Phase) (troubles []Trouble) {
	read := map[string]bool{}
	for _, s := range symptoms {
		found := running.Condition(s.condition)
		if read[s.condition] || phase < s.shown || !s.fits(found) {
			continue
		}
		read[s.condition] = true
		if slices.ContainsFunc(troubles, func(earlier Trouble) bool { return earlier.Grave && s.follows }) {
			continue
		}
		trouble := Trouble{s.cause, found.String(), s.step, s.field, phase >= s.grave}
		// A verdict on an earlier spec may no longer hold. An outage does, whatever the spec.
		if found.Stale && s.shown == Installing {
			trouble.Cause, trouble.Grave = "before its last change, "+s.cause, false
		}
		troubles = append(troubles, trouble)
	}
	return troubles
}

func (s symptom) fits(found object.Condition) bool {
	return (slices.Contains(s.bad, found.Status) || (s.bad == nil && found.IsFalse())) &&
		(s.matching == nil || s.matching.MatchString(found.Reason+" "+found.Message))
}
