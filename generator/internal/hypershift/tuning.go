package hypershift

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/utils/cpuset"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// HyperShift decodes these strictly, so that a misspelt key stops the pool.
var tuningKinds = map[string]embeddedKind{
	"Tuned": {[]string{"tuned.openshift.io/v1"}, keys{
		"managementState": aText,
		"profile":         listOf(keys{"name": aText, "data": aText}.only),
		"recommend": listOf(keys{
			"profile": aText, "priority": aCount, "match": tunedMatches, "machineConfigLabels": textMap,
			"operand": keys{"debug": aFlag, "verbosity": aCount, "tunedConfig": keys{"reapply_sysctl": aFlag}.only}.only,
		}.only),
	}.only},
	PerformanceProfile: {[]string{"performance.openshift.io/v2"}, keys{
		"cpu":            keys{"reserved": aText, "isolated": aText, "offlined": aText, "shared": aText, "balanceIsolated": aFlag}.only,
		"hardwareTuning": keys{"isolatedCpuFreq": aCount, "reservedCpuFreq": aCount}.only,
		"hugepages": keys{
			"defaultHugepagesSize": aText, "pages": listOf(keys{"size": aText, "count": aCount, "node": aCount}.only),
		}.only,
		"net": keys{
			"userLevelNetworking": aFlag, "devices": listOf(keys{"interfaceName": aText, "vendorID": aText, "deviceID": aText}.only),
		}.only,
		"numa":           keys{"topologyPolicy": aText}.only,
		"realTimeKernel": keys{"enabled": aFlag}.only,
		"workloadHints":  keys{"highPowerConsumption": aFlag, "realTime": aFlag, "perPodPowerManagement": aFlag, "mixedCpus": aFlag}.only,

		"nodeSelector": textMap, "machineConfigLabel": textMap, "machineConfigPoolSelector": textMap,
		"kernelPageSize": aText, "additionalKernelArgs": listOf(aText), "globallyDisableIrqLoadBalancing": aFlag,
	}.only},
}

func tunedMatches(given object.Field) {
	listOf(keys{"label": aText, "value": aText, "type": aText, "match": tunedMatches}.only)(given)
}

// ReadTuning reads the text of a ConfigMap in TuningConfig as HyperShift does, which takes only its first document.
func ReadTuning(text string, operator Minor) (object.Object, error) {
	document, err := decode([]byte(text), yaml.YAMLToJSONStrict)
	if err != nil {
		return nil, err
	}
	if err := checkKind(document, tuningKinds, keys.only); err != nil {
		return nil, err
	}
	if document.Ref().Kind == PerformanceProfile {
		for _, check := range []func(object.Field) error{checkCPUs, checkSelectors, checkHugePages, checkDevices, checkWorkloadHints} {
			if err := check(document.Root(nil).Get(Spec)); err != nil {
				return nil, fmt.Errorf("in the PerformanceProfile, %w", err)
			}
		}
	}
	if len(document.List("spec.hugepages.pages")) > 0 && document.Get("spec.hugepages.defaultHugepagesSize") == nil &&
		mayBeAtLeast(operator, firstWithDefaultPageSize) {
		return nil, errors.New("the PerformanceProfile has huge pages but no defaultHugepagesSize")
	}
	return document, nil
}

const firstWithDefaultPageSize Minor = 23

// hugeNumber is no CPU's. The parser makes an entry for each CPU of a range, so it must not see one.
var hugeNumber = regexp.MustCompile(`[1-9]\d{5}`)

func checkCPUs(spec object.Field) error {
	keys := []string{"reserved", "isolated", "offlined", "shared"}
	var earlier []cpuset.CPUSet
	for _, key := range keys {
		given := spec.Get("cpu").Get(key)
		cpus, err := cpuset.Parse(hugeNumber.ReplaceAllString(given.Text(), "x"))
		switch {
		case err != nil:
			return fmt.Errorf("%s is %q, which is not a list of CPUs", given.Path, given.Text())
		case cpus.IsEmpty() && (key == "reserved" || key == "isolated"):
			return fmt.Errorf("%s names no CPU", given.Path)
		}
		for i, other := range earlier {
			if both := other.Intersection(cpus); !both.IsEmpty() {
				return fmt.Errorf("%s has the CPUs %q, which %s has too", given.Path, both, spec.Get("cpu").Get(keys[i]).Path)
			}
		}
		earlier = append(earlier, cpus)
	}
	return nil
}

func checkSelectors(spec object.Field) error {
	nodes, label, pool := spec.Get("nodeSelector"), spec.Get("machineConfigLabel"), spec.Get("machineConfigPoolSelector")
	for _, selector := range []object.Field{nodes, label, pool} {
		if len(selector.Map()) > 1 {
			return fmt.Errorf("%s has %d labels, but must have exactly one", selector.Path, len(selector.Map()))
		}
	}
	// The other two are made from the role.
	hasRole := strings.Count(strings.Join(nodes.Keys(), ""), "/") == 1
	if !nodes.IsSet() || (!hasRole && (!label.IsSet() || !pool.IsSet())) {
		return fmt.Errorf("%s needs a label like node-role.kubernetes.io/worker", nodes.Path)
	}
	return nil
}

func checkHugePages(spec object.Field) error {
	for _, size := range slices.Concat(spec.Each("hugepages.defaultHugepagesSize"), spec.Each("hugepages.pages[].size")) {
		if sizes := []string{"64k", "2M", "32M", "512M", "1G", "16G"}; !slices.Contains(sizes, size.Text()) {
			return fmt.Errorf("%s is %q, but must be one of %s", size.Path, size.Text(), strings.Join(sizes, ", "))
		}
	}
	seen := map[[2]any]bool{}
	for _, page := range spec.Each("hugepages.pages[]") {
		identity := [2]any{page.Get("size").Value, page.Get("node").Value}
		if seen[identity] {
			return fmt.Errorf("%s repeats the size %q for the same NUMA node", page.Path, page.Get("size").Text())
		}
		seen[identity] = true
	}
	return nil
}

var pciID = regexp.MustCompile(`^0x[0-9a-fA-F]{1,4}$`)

func checkDevices(spec object.Field) error {
	for _, id := range slices.Concat(spec.Each("net.devices[].vendorID"), spec.Each("net.devices[].deviceID")) {
		if !pciID.MatchString(id.Text()) {
			return fmt.Errorf("%s is %q, but must be an ID like 0x8086", id.Path, id.Text())
		}
	}
	for _, device := range spec.Each("net.devices[]") {
		if device.Get("deviceID").IsSet() && !device.Get("vendorID").IsSet() {
			return fmt.Errorf("%s has a deviceID but no vendorID", device.Path)
		}
	}
	policies := []string{"none", "best-effort", "restricted", "single-numa-node"}
	if policy := spec.Get("numa.topologyPolicy"); policy.IsSet() && !slices.Contains(policies, policy.Text()) {
		return fmt.Errorf("%s is %q, but must be one of %s", policy.Path, policy.Text(), strings.Join(policies, ", "))
	}
	return nil
}

func checkWorkloadHints(spec object.Field) error {
	switch hints := spec.Get("workloadHints"); {
	case spec.Get("realTimeKernel.enabled").Flag() && hints.Get("realTime").Value == false:
		return errors.New("the real-time kernel is on, but workloadHints.realTime is off")
	case hints.Get("highPowerConsumption").Flag() && hints.Get("perPodPowerManagement").Flag():
		return errors.New("the workloadHints highPowerConsumption and perPodPowerManagement cannot both be on")
	case hints.Get("mixedCpus").Flag() && spec.Get("cpu.shared").Text() == "":
		return errors.New("workloadHints.mixedCpus is on, but no CPU is shared")
	}
	return nil
}
