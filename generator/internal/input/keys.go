package input

import (
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// Key is a key that holds a value of its own: text, a number, a list or a map.
type Key struct {
	// Path leads to the key, such as compute.memory.
	Path string
	// Kind is that of its Go type, behind any pointer.
	Kind reflect.Kind
	// IsChoice is set when it takes one of a few words, and CanBeOff when false switches it off.
	IsChoice, CanBeOff bool
	index              []int
}

// Keys holds the keys of one type, by path.
type Keys map[string]Key

// The keys of a cluster file, and those of a pool.
var (
	ClusterKeys = keysOf[Cluster]()
	PoolKeys    = keysOf[Pool]()
)

func keysOf[T any]() Keys {
	keys := Keys{}
	keys.add(reflect.TypeFor[T](), "", nil)
	return keys
}

func (k Keys) add(parent reflect.Type, path string, index []int) {
	for field := range parent.Fields() {
		key := Key{
			Path: keypath.Join(path, nameOf(field)), index: slices.Concat(index, field.Index),
			IsChoice: strings.Contains(field.Tag.Get("jsonschema"), "enum="),
			CanBeOff: strings.Contains(field.Tag.Get("jsonschema_extras"), "x-off="),
		}
		held := field.Type
		if held.Kind() == reflect.Pointer {
			held = held.Elem()
		}
		if key.Kind = held.Kind(); key.Kind == reflect.Struct {
			k.add(held, key.Path, key.index)
		} else {
			k[key.Path] = key
		}
	}
}

// nameOf returns the key of a struct's field, which is empty for an embedded struct.
func nameOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

// Texts returns the text that a key holds, or each text of its list, so that the caller can read or change it.
// Decoded is a pointer to the type that the key belongs to.
func (k Key) Texts(decoded any) (texts []*string) {
	value, err := reflect.ValueOf(decoded).Elem().FieldByIndexErr(k.index)
	if err != nil {
		return nil // It lies below a key that is not set.
	}
	switch held := value.Addr().Interface().(type) {
	case *string:
		texts = append(texts, held)
	case *TextList:
		for i := range *held {
			texts = append(texts, &(*held)[i])
		}
	}
	return texts
}

// InheritedKey is a key that a pool takes from its cluster, where it may have another name.
type InheritedKey struct {
	Pool, Cluster string
}

var (
	// NodeKeys describe the nodes, and reach every pool.
	NodeKeys = append(sameNames[Nodes](),
		InheritedKey{"vlan", "network.vlan"}, InheritedKey{"vlanId", "network.vlanId"},
		InheritedKey{"additionalNetworks", "network.additionalNetworks"}, InheritedKey{"attachDefaultNetwork", "network.attachDefaultNetwork"},
		InheritedKey{"agent", "agent"}, InheritedKey{"openstack", "openstack"})
	// EveryPoolKeys are all that reach every pool.
	EveryPoolKeys = slices.Concat(NodeKeys, sameNames[Release](), []InheritedKey{{"deletionPolicy", "deletionPolicy"}, {"paused", "paused"}})
	// DefaultPoolKeys reach the default pool alone.
	DefaultPoolKeys = []InheritedKey{
		{"replicas", "workerReplicas"}, {"autoscaling", "autoscaling"}, {"nodeLabels", "nodeLabels"}, {"taints", "taints"},
	}
)

func sameNames[T any]() (keys []InheritedKey) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		if !field.Anonymous {
			keys = append(keys, InheritedKey{nameOf(field), nameOf(field)})
		}
	}
	return keys
}
