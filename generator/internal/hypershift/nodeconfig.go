package hypershift

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/json"
	stream "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The kinds that a pool may have only one of. A PerformanceProfile brings a KubeletConfig with it.
const (
	KubeletConfig      = "KubeletConfig"
	PerformanceProfile = "PerformanceProfile"
)

// embeddedKind is one that HyperShift reads from a ConfigMap.
type embeddedKind struct {
	apiVersions []string
	// spec has what the Go type would fail to decode.
	spec shape
}

const machineConfigVersion = "machineconfiguration.openshift.io/v1"

var nodeConfigKinds = map[string]embeddedKind{
	"MachineConfig": {[]string{machineConfigVersion}, keys{
		"osImageURL": aText, "kernelArguments": listOf(aText), "extensions": listOf(aText), "fips": aFlag, "kernelType": aText,
	}.others},
	KubeletConfig: {[]string{machineConfigVersion}, keys{"autoSizingReserved": aFlag, "logLevel": aCount}.others},
	"ContainerRuntimeConfig": {[]string{machineConfigVersion}, keys{"containerRuntimeConfig": keys{
		"pidsLimit": aCount, "logLevel": aText, "logSizeMax": aSize, "overlaySize": aSize, "defaultRuntime": aText,
	}.others}.others},
	"ImageContentSourcePolicy": {[]string{"operator.openshift.io/v1alpha1"}, keys{"repositoryDigestMirrors": mirrorList}.others},
	"ImageDigestMirrorSet":     {[]string{"config.openshift.io/v1"}, keys{"imageDigestMirrors": mirrorList}.others},
	"ClusterImagePolicy":       {[]string{"config.openshift.io/v1alpha1", newImagePolicy}, keys{"scopes": listOf(aText)}.others},
}

var mirrorList = listOf(keys{"source": aText, "mirrors": listOf(aText)}.others)

const (
	newImagePolicy                = "config.openshift.io/v1"
	firstWithNewImagePolicy Minor = 23
)

// ReadNodeConfig reads the text of a ConfigMap in NodeConfig as HyperShift does. The error holds no value but a kind and its version.
func ReadNodeConfig(text string, operator Minor) ([]object.Object, error) {
	var documents []object.Object
	for reader := stream.NewYAMLReader(bufio.NewReader(strings.NewReader(text))); ; {
		raw, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, errors.New("a line has text after its ---")
		case strings.TrimSpace(string(raw)) == "":
			continue
		}
		document, err := decode(raw, yaml.YAMLToJSON)
		if err == nil {
			err = checkKind(document, nodeConfigKinds, keys.others)
		}
		if err == nil && document.Ref().Kind == "ClusterImagePolicy" && document.Text("apiVersion") == newImagePolicy &&
			operator < firstWithNewImagePolicy {
			err = fmt.Errorf("before HyperShift %s, a ClusterImagePolicy must be v1alpha1, not %q", firstWithNewImagePolicy, newImagePolicy)
		}
		if err != nil {
			return nil, fmt.Errorf("in document %d, %w", len(documents)+1, err)
		}
		documents = append(documents, document)
	}
}

var lineInError = regexp.MustCompile(`line \d+`)

func decode(raw []byte, toJSON func([]byte) ([]byte, error)) (object.Object, error) {
	data, err := toJSON(raw)
	if err != nil {
		// The parser's own words can quote the text, which may hold a secret.
		if line := lineInError.FindString(err.Error()); line != "" {
			return nil, fmt.Errorf("the YAML is not valid near %s", line)
		}
		return nil, errors.New("the YAML is not valid")
	}
	var fields map[string]any
	if json.Unmarshal(data, &fields) != nil {
		return nil, errors.New("the text is not an object")
	} else if fields == nil {
		return nil, errors.New("there is no object, which happens when a comment comes before the first ---")
	}
	return fields, nil
}

func checkKind(document object.Object, kinds map[string]embeddedKind, read func(keys, object.Field)) error {
	name, version := document.Ref().Kind, document.Text("apiVersion")
	kind, known := kinds[name]
	if !known {
		return fmt.Errorf("the kind %q is not one of %s", name, strings.Join(slices.Sorted(maps.Keys(kinds)), ", "))
	} else if !slices.Contains(kind.apiVersions, version) {
		return fmt.Errorf("a %s must have the apiVersion %s, not %q", name, kind.apiVersions[0], version)
	}
	metadata := keys{"name": aText, "namespace": aText, "labels": textMap, "annotations": textMap}
	whole := keys{"apiVersion": aText, "kind": aText, "metadata": metadata.others, "spec": kind.spec, "status": anything}
	return shape(func(root object.Field) { read(whole, root) }).misfit(document)
}
