// Package oc writes commands for people to paste into a shell. The tool itself never runs one.
package oc

import (
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Objects is what a command acts on.
type Objects struct {
	// source is a command whose output is piped in, or "".
	source string
	words  []string
	// guest is the cluster that the command is for, or "" for the hub.
	guest string
}

// Named is one object.
func Named(ref object.Ref) Objects {
	words := []string{strings.TrimSuffix(strings.ToLower(ref.Kind)+"."+ref.Group, ".") + "/" + ref.Name}
	if ref.Namespace != "" {
		words = append(words, "-n", ref.Namespace)
	}
	return Objects{words: words}
}

// Labelled is the objects of a resource in a namespace that a selector matches.
func Labelled(resource, namespace, selector string) Objects {
	return Objects{words: []string{resource, "-n", namespace, "-l", selector}}
}

// InFile is those objects of a file that the hub has.
func InFile(path string) Objects {
	return Objects{source: "oc get -f " + shellescape.Quote(path) + " --ignore-not-found -o yaml | ", words: []string{"-f", "-"}}
}

// Command quotes every word, so that a name stays text.
func (o Objects) Command(verb string, arguments ...string) string {
	program := "oc"
	if o.guest != "" {
		program = InGuest(o.guest)
	}
	return o.source + program + " " + shellescape.QuoteCommand(slices.Concat([]string{verb}, o.words, arguments))
}

// In returns the same objects inside a hosted cluster.
func (o Objects) In(cluster string) Objects {
	o.guest = cluster
	return o
}

// AtHome is a shell word for a file with credentials. The current folder is likely the fleet's, where a commit would take them.
func AtHome(file string) string {
	return "~/" + shellescape.Quote(file)
}

// Kubeconfig is a shell word for a cluster's credentials.
func Kubeconfig(cluster string) string {
	return AtHome(cluster + ".kubeconfig")
}

// InGuest starts a command for a hosted cluster itself.
func InGuest(cluster string) string {
	return "oc --kubeconfig " + Kubeconfig(cluster)
}

// Lines puts each command on a line of its own, to follow the sentence of a hint.
func Lines(commands ...string) string {
	return "\n   " + strings.Join(commands, "\n   ")
}
