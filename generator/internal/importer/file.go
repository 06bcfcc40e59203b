package importer

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// keys is a cluster file, or a part of one. It stays untyped because false, "" and [] each differ from a key left out.
type keys = map[string]any

func sortedKeys[V any](fields map[string]V) []string {
	return slices.Sorted(maps.Keys(fields))
}

// keyOrder runs from what a cluster is to what its nodes are. Keys that it lacks follow by name, and then the last ones.
var (
	keyOrder = strings.Fields(`
		apiVersion kind metadata name service type key operator value values effect source min max
		infraStorageClassName infraVolumeSnapshotClassName ` + input.DefaultPool + `
		mac bmc bmcSecret hosts interface
		platform ocpVersion workerVersion releaseRepository releaseImage channel olmCatalogPlacement namespace infraID clusterID leaveToHub
		keepEmpty clusterSet labels annotations availability controlPlane dns api certificates services
		order oauth konnectivity ignition oidc ovnSbDb ingress etcd size fips kubevirt network proxy http https noProxy trustBundle mirrors
		secrets pullSecret sshKey etcdKey identityProviders guest admins catalog defaultCatalogs operators manifests
		workerReplicas replicas autoscaling arch upgradeType autoRepair nodeDrainTimeout nodeVolumeDetachTimeout
		compute cores memory diskSize storageClass vlan vlanId agent openstack flavor networkId nodeLabels taints config tuningConfig`)
	lastKeys = []string{"nodePools", "overrides", "accept"}
)

const (
	schemaComment    = "# yaml-language-server: $schema=../schemas/cluster.schema.json\n"
	overridesComment = "These keep the cluster as it was imported, and win over the keys above. A null keeps a field absent.\n" +
		"Many are immutable: run `hcpfleet plan` after removing one."
)

// fieldComments explain the overrides that must not be tidied.
var fieldComments = map[string]string{
	hypershift.Services: "immutable, its order included",
	hypershift.NoProxy:  "any change to this text rolls every node",
}

// content is the file as it is written.
func (d *draft) content(withSchema bool) []byte {
	root := nodeOf("", d.keys)
	if len(d.accept) > 0 {
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for _, rule := range sortedKeys(d.accept) {
			entry := textNode(rule)
			entry.HeadComment = "# " + diag.Printable(d.accept[rule].Message)
			list.Content = append(list.Content, entry)
		}
		key := textNode("accept")
		key.HeadComment = "Rules that the cluster broke when it was imported. Remove each one once it is fixed."
		root.Style, root.Content = 0, append(root.Content, key, list)
	}
	if withSchema {
		return append([]byte(schemaComment), marshal(root)...)
	}
	return marshal(root)
}

func encode(fields keys) []byte {
	return marshal(nodeOf("", fields))
}

func marshal(root *yaml.Node) []byte {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	// Well-formed nodes and a buffer cannot fail, and the text is read back before it is used.
	_ = encoder.Encode(root)
	_ = encoder.Close()
	return text.Bytes()
}

func nodeOf(path string, value any) *yaml.Node {
	switch value := value.(type) {
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case string:
		return textNode(value)
	case []any:
		node := &yaml.Node{Kind: yaml.SequenceNode}
		if isShortList(value) {
			node.Style = yaml.FlowStyle
		}
		for i, item := range value {
			node.Content = append(node.Content, nodeOf(keypath.Index(path, i), item))
		}
		return node
	case map[string]any:
		node := &yaml.Node{Kind: yaml.MappingNode}
		// A list of services in overrides is long enough as it is.
		if hypershift.IsPublishingStrategy(path) {
			node.Style = yaml.FlowStyle
		}
		for _, key := range ordered(value) {
			name, fieldPath := textNode(key), keypath.Key(path, key)
			if name.HeadComment = fieldComments[strings.TrimPrefix(fieldPath, "overrides.hostedCluster.")]; key == "overrides" {
				name.HeadComment = overridesCommentAt(path)
			}
			node.Content = append(node.Content, name, nodeOf(fieldPath, value[key]))
		}
		return node
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
}

// isShortList reports whether people would write a list on one line.
func isShortList(items []any) bool {
	const mostCharacters = 80
	return len(object.JSON(items)) <= mostCharacters && !slices.ContainsFunc(items, func(item any) bool {
		_, isMap := item.(map[string]any)
		return isMap
	})
}

func overridesCommentAt(parent string) string {
	switch steps := keypath.Split(parent); {
	case len(steps) == 0:
		return overridesComment
	case len(steps) == 2 && steps[0] == "nodePools":
		return "These keep the pool as it was imported, and win over its keys. Removing one may roll its nodes."
	}
	return ""
}

func ordered(fields map[string]any) []string {
	rank := func(key string) int {
		if index := slices.Index(keyOrder, key); index >= 0 {
			return index
		}
		return len(keyOrder) + 1 + slices.Index(lastKeys, key)
	}
	names := sortedKeys(fields)
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return names
}

// The encoder quotes what YAML 1.2 would misread. These two add what YAML 1.1 would, and whatever is not plainly a word.
var (
	plainText   = regexp.MustCompile(`^[\w./][\w./@:,=+*-]*$`)
	plainLines  = regexp.MustCompile(`^[!-~][ -~\n]*$`)
	oldNonTexts = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?)$`)
)

func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if strings.Contains(strings.TrimSpace(text), "\n") && plainLines.MatchString(text) {
		node.Style = yaml.LiteralStyle
	} else if !plainText.MatchString(text) || oldNonTexts.MatchString(text) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}
