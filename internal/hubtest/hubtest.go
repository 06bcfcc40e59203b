// Package hubtest makes up the state of a healthy hub that runs a generated tree, for tests and the benchmark.
// It shares no code with the product.
package hubtest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// Object is a Kubernetes object. Until it is printed, its conditions are a map by type, which a patch can reach into.
type Object = map[string]any

// Hub is the objects of a hub.
type Hub []Object

// Running returns the objects of a folder generated/ as a hub would have them, with the Secrets that they name.
func Running(generated fs.FS) (hub Hub, err error) {
	own, _ := fs.Glob(generated, "hub/*.yaml") // The patterns are valid.
	clusters, _ := fs.Glob(generated, "manifests/*.yaml")
	for _, name := range slices.Concat(own, clusters) {
		text, err := fs.ReadFile(generated, name)
		for decoder := kubeyaml.NewYAMLToJSONDecoder(bytes.NewReader(text)); err == nil; {
			var applied Object
			if err = decoder.Decode(&applied); applied["metadata"] != nil {
				running := merge(filledIn(applied), applied).(Object)
				hub = append(append(hub, running), secretsOf(running)...)
			}
		}
		if !errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return hub, nil
}

func textAt(given Object, path string) string {
	text, _, _ := unstructured.NestedString(given, strings.Split(path, ".")...)
	return text
}

func parse(format string, args ...any) (parsed Object) {
	if err := yaml.Unmarshal(fmt.Appendf(nil, format, args...), &parsed); err != nil {
		panic(err)
	}
	return parsed
}

var versionInImage = regexp.MustCompile(`\d+\.\d+\.\d+`)

// filledIn returns what the API server and HyperShift add to an object.
func filledIn(applied Object) Object {
	name, image := textAt(applied, "metadata.name"), textAt(applied, "spec.release.image")
	version := versionInImage.FindString(image[strings.LastIndex(image, "/")+1:])
	added := Object{"metadata": Object{"generation": 1, "resourceVersion": "1", "uid": "uid-of-" + name}}
	switch applied["kind"] {
	case "HostedCluster":
		added["spec"] = parse(`{clusterID: 00000000-0000-4000-8000-%012x, fips: false, olmCatalogPlacement: management, capabilities: {},
  autoscaling: {scaling: ScaleUpAndScaleDown}, sshKey: {}, issuerURL: "https://kubernetes.default.svc"}`, crc32.ChecksumIEEE([]byte(name)))
		added["status"] = parse(`{version: {desired: {image: %q, version: %q}, history: [{state: Completed, image: %[1]q, version: %[2]q}]}}`,
			image, cmp.Or(version, "4.20.22"))
		added["status"].(Object)["conditions"] = conditions("Degraded Progressing", `Available InfrastructureReady ValidConfiguration
			ValidReleaseImage SupportedHostedCluster ReconciliationActive ReconciliationSucceeded ClusterVersionAvailable
			ClusterVersionSucceeding ClusterVersionUpgradeable`)
		if textAt(applied, "spec.platform.type") == "KubeVirt" {
			added["spec"] = merge(added["spec"], parse(`{dns: {baseDomain: apps.hub.example.com}, platform: {kubevirt: {generateID: a1b2c3d4e5}},
  secretEncryption: {type: aescbc, aescbc: {activeKey: {name: %s-etcd-encryption-key}}}}`, name))
			if textAt(applied, "spec.dns.baseDomain") == "" {
				added["spec"] = merge(added["spec"], parse(`{platform: {kubevirt: {baseDomainPassthrough: true}}}`))
			}
		}
	case "NodePool":
		replicas, _, _ := unstructured.NestedFieldNoCopy(applied, "spec", "replicas")
		added["spec"] = parse(`{management: {replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}}`)
		added["status"] = Object{
			"version": cmp.Or(version, "4.20.22"), "replicas": cmp.Or(replicas, any(2)),
			"conditions": conditions("UpdatingVersion UpdatingConfig", "Ready AllMachinesReady AllNodesHealthy ValidGeneratedPayload"),
		}
	}
	return added
}

func conditions(areFalse, areTrue string) Object {
	byType := Object{}
	for status, names := range map[string]string{"False": areFalse, "True": areTrue} {
		for name := range strings.FieldsSeq(names) {
			byType[name] = Object{
				"status": status, "reason": "AsExpected", "message": "", "observedGeneration": 1, "lastTransitionTime": "2026-01-05T10:00:00Z",
			}
		}
	}
	return byType
}

func secretsOf(running Object) (secrets []Object) {
	for _, named := range [][2]string{
		{"spec.pullSecret", ".dockerconfigjson"}, {"spec.pullSecretRef", ".dockerconfigjson"}, {"spec.sshKey", "id_rsa.pub"},
		{"spec.secretEncryption.aescbc.activeKey", "key"}, {"spec.platform.openstack.identityRef", "clouds.yaml"},
	} {
		if name := textAt(running, named[0]+".name"); name != "" {
			secrets = append(secrets, Object{
				"apiVersion": "v1", "kind": "Secret", "data": Object{named[1]: ""},
				"metadata": Object{"name": name, "namespace": textAt(running, "metadata.namespace")},
			})
		}
	}
	return secrets
}

// merge applies a JSON merge patch, and changes neither side.
func merge(old, patch any) any {
	changes, isMap := patch.(Object)
	if !isMap {
		return patch
	}
	merged := Object{}
	if fields, wasMap := old.(Object); wasMap {
		maps.Copy(merged, fields)
	}
	for key, value := range changes {
		if merged[key] = merge(merged[key], value); value == nil {
			delete(merged, key)
		}
	}
	return merged
}

// Patch merges YAML into each object that is a Kind or a Kind/name. The patch null removes them, and the target + adds an object.
func (h Hub) Patch(target, text string) (patched Hub, err error) {
	var patch Object
	if err := yaml.Unmarshal([]byte(text), &patch); err != nil || target == "+" {
		return append(h, patch), err
	}
	err = fmt.Errorf("the hub has no %s", target)
	for _, given := range h {
		if kind := textAt(given, "kind"); target != kind && target != kind+"/"+textAt(given, "metadata.name") {
			patched = append(patched, given)
		} else if err = nil; patch != nil {
			patched = append(patched, merge(given, patch).(Object))
		}
	}
	return patched, err
}

// Print writes the hub as `oc get -o yaml` does.
func (h Hub) Print(w io.Writer) error {
	text := []byte("apiVersion: v1\nitems:\n")
	for _, given := range h {
		found, _, _ := unstructured.NestedFieldNoCopy(given, "status", "conditions")
		if byType, isMap := found.(Object); isMap {
			var list []any
			for _, name := range slices.Sorted(maps.Keys(byType)) {
				list = append(list, merge(byType[name], Object{"type": name}))
			}
			given = merge(given, Object{"status": Object{"conditions": list}}).(Object)
		}
		item, err := yaml.Marshal([]Object{given})
		if err != nil {
			return err
		}
		text = append(text, item...)
	}
	_, err := w.Write(append(text, "kind: List\nmetadata:\n  resourceVersion: \"\"\n"...))
	return err
}
