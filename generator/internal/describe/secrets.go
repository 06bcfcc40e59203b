package describe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Needed is a Secret or ConfigMap whose content is not in Git.
type Needed struct {
	Kind      string   `json:"kind"`
	Namespace string   `json:"namespace"`
	Name      string   `json:"name"`
	Keys      []string `json:"keys"`
	// RemoteKey is set when the content goes into the secret store, with a property for each of Keys.
	RemoteKey string `json:"remoteKey,omitempty"`
	// Properties has those that are not named as their keys are. An empty one is the whole remote value.
	Properties map[string]string `json:"properties,omitempty"`
}

// usualFiles names the file that a key is read from, where there is a usual one.
var usualFiles = map[string]string{
	hypershift.PullSecretKey: "pull-secret.json", hypershift.SSHKeyKey: "ssh-key.pub", hypershift.CloudsKey: hypershift.CloudsKey,
}

var passwordKeys = append([]string{hypershift.ClientSecretKey, hypershift.BindPasswordKey}, baremetal.BMCSecretKeys...)

func (s *subject) secretItems() (list []Item) {
	var namespaces []string
	fromStore := false
	for _, reference := range slices.Concat(s.fleet.Needs(s.cluster, s.objects), bmcSecrets(s.hosts(s.fleet.IndexHosts()))) {
		needed := &Needed{Kind: reference.Kind, Namespace: reference.Namespace, Name: reference.Name, Keys: append([]string{}, reference.Keys...)}
		var brief string
		var commands []string
		switch s.fleet.SupplyOf(reference.Ref()) {
		case fleet.FromManifests:
			continue
		case fleet.FromStore:
			remote := s.fleet.RemoteOf(reference)
			fromStore, needed.RemoteKey, needed.Properties = true, remote.Key, remote.Properties
			brief = s.storeAdvice(needed)
		default:
			namespaces = appendNew(namespaces, reference.Namespace)
			brief, commands = s.creation(reference)
		}
		title := fmt.Sprintf("%s %s/%s (%s)", needed.Kind, needed.Namespace, needed.Name, reference.Purpose)
		entry := item(topicSecrets, title, brief, commands...)
		entry.Object = needed
		list = append(list, entry)
	}
	if len(namespaces) > 0 {
		list = append([]Item{namespacesItem(namespaces)}, list...)
	}
	if fromStore {
		list = append(list, s.storeItem())
	}
	return list
}

func namespacesItem(namespaces []string) Item {
	title := "The namespace "
	if len(namespaces) > 1 {
		title = "The namespaces "
	}
	var commands []string
	for _, namespace := range namespaces {
		commands = append(commands, shell("oc get namespace %s || oc create namespace %s", namespace, namespace))
	}
	return item(topicSecrets, title+allOf(namespaces), "Work outside the repository, so that no secret file gets committed.", commands...).
		explained("Argo CD creates the namespace in its first sync, but you need it sooner for the commands below.")
}

func (s *subject) storeItem() Item {
	store := s.fleet.SecretStore
	check := shell("oc get clustersecretstore %s", store.Name)
	where := ""
	if store.Kind == "SecretStore" {
		check = shell("oc get secretstore %s -n %s", store.Name, s.namespace())
		where = "A SecretStore serves only its own namespace, so each namespace of the Secrets below needs one."
	}
	return item(topicHub, fmt.Sprintf("The External Secrets Operator, with the %s %s", store.Kind, store.Name),
		where).explained("The operator must serve external-secrets.io/v1, as Red Hat's does from 1.0.").checkedBy(check)
}

func (s *subject) isActiveEtcdKey(name string) bool {
	return name == s.hosted.Get(hypershift.ActiveEtcdKey).Text()
}

func (s *subject) storeAdvice(needed *Needed) string {
	var properties []string
	for _, key := range needed.Keys {
		if property, isRenamed := needed.Properties[key]; isRenamed {
			key = property
		}
		properties = appendNew(properties, key)
	}
	noun := "property"
	if len(properties) > 1 {
		noun = "properties"
	}
	advice := fmt.Sprintf("Put it in the store as %s, with the %s %s.", needed.RemoteKey, noun, allOf(properties))
	if len(properties) == 0 {
		advice = fmt.Sprintf("Put it in the store as the whole value of %s.", needed.RemoteKey)
	}
	switch {
	case needed.Kind == object.Secret && s.isActiveEtcdKey(needed.Name):
		return advice +
			" The value is exactly 32 bytes, such as the output of `openssl rand -base64 24` without its newline. It is read only once."
	case needed.Name == s.hosted.Get(hypershift.BackupEtcdKey).Text():
		return advice + " It must be the key that etcd was encrypted with until now."
	}
	return advice
}

// creation returns how to make the object by hand.
func (s *subject) creation(reference fleet.Reference) (detail string, commands []string) {
	command := shell("oc create configmap %s -n %s", reference.Name, reference.Namespace)
	if reference.Kind == object.Secret {
		command = shell("oc create secret generic %s -n %s", reference.Name, reference.Namespace)
		if secretType := reference.SecretType(); secretType != "Opaque" {
			command += shell(" --type=%s", secretType)
		}
	}
	var files []string
	for _, key := range reference.Keys {
		isEtcdKey := reference.Kind == object.Secret && key == hypershift.EtcdKeyKey
		switch {
		case isEtcdKey && s.isActiveEtcdKey(reference.Name):
			command = "openssl rand 32 | " + command + " --from-file=key=/dev/stdin"
			detail = "Back it up: etcd is unreadable without it."
		case isEtcdKey && reference.Name == s.hosted.Get(hypershift.BackupEtcdKey).Text():
			return "Keep this Secret: etcd was encrypted with it until now, and a new key cannot read the old data.",
				[]string{shell("oc get secret %s -n %s", reference.Name, reference.Namespace)}
		default:
			file := cmp.Or(usualFiles[key], reference.Name+"."+key)
			command, files = command+shell(" --from-file=%s", key+"="+file), append(files, file)
		}
	}
	if len(reference.Keys) == 0 {
		detail = "Add --from-file=KEY=FILE for each of its entries."
	}
	if len(files) > 0 {
		detail = sentences(detail, "The command reads your "+allOf(files)+".")
	}
	if slices.ContainsFunc(reference.Keys, func(key string) bool { return slices.Contains(passwordKeys, key) }) {
		detail += " A final newline becomes part of the password."
	}
	return detail, []string{command}
}
