package baremetal

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// SettingsLost returns the fields that somebody gave a host, and that another version of it lacks or has otherwise.
// What the hub fills in does not count, and neither does cleaning, which is only ever turned off.
func SettingsLost(given, made object.Object) (fields []string) {
	settingsOf := func(host object.Object) object.Object {
		annotations := maps.Clone(host.Map("metadata.annotations"))
		maps.DeleteFunc(annotations, func(name string, _ any) bool { return !strings.HasPrefix(name, AnnotationPrefix) })
		return object.Object{"spec": host["spec"], "metadata": map[string]any{"annotations": annotations}}
	}
	for _, found := range object.Diff(settingsOf(given), settingsOf(made), object.Exact{}) {
		isBelow := func(parent string) bool { return keypath.Within(found.Field, parent) }
		// That a disk does not rotate is a hint too.
		isSet := !object.IsZero(found.From) || (found.From == false && isBelow(RootDeviceHints))
		if isSet && object.Show(found.From) != harmless[found.Field] && !slices.ContainsFunc(notSettings, isBelow) {
			fields = append(fields, found.Field)
		}
	}
	return fields
}

var (
	notSettings = append([]string{
		BootMAC, CleaningMode, "spec.consumerRef", "spec.hardwareProfile", "spec.description",
	}, writtenBack...)
	// harmless holds the values that a host or an InfraEnv has anyway.
	harmless = map[string]string{
		"spec.bootMode": "UEFI", "metadata.annotations[" + AnnotationPrefix + "/role]": "worker", "spec.ipxeScriptType": "DiscoveryImageAlways",
	}
)

// InventorySettingsLost returns the fields that somebody gave an InfraEnv, and that no key of an inventory gives.
func InventorySettingsLost(given object.Object) (fields []string) {
	for key, value := range given.Map("spec") {
		field := "spec." + key
		isKept := slices.ContainsFunc(InventoryFields, func(other string) bool { return keypath.Overlap(field, other) })
		if !isKept && !object.IsZero(value) && object.Show(value) != harmless[field] {
			fields = append(fields, field)
		}
	}
	slices.Sort(fields)
	return fields
}
