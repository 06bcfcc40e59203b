package describe

import (
	"fmt"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// The topics of the checklist, in the order in which they are best done.
const (
	topicMirror    = "mirror"
	topicHub       = "hub"
	topicSecrets   = "secrets"
	topicNetwork   = "network"
	topicHosts     = "hosts"
	topicOpenStack = "openstack"
	topicDNS       = "dns"
	topicLogin     = "login"
	topicGuest     = "guest"
)

var topics = []string{topicMirror, topicHub, topicSecrets, topicNetwork, topicHosts, topicOpenStack, topicDNS, topicLogin, topicGuest}

func (s *subject) checklist() []Item {
	list := s.withKnownTargets(
		slices.Concat(s.hubItems(), s.secretItems(), s.reachItems(), s.apiItems(), s.guestItems(), s.ingressItems(),
			s.serviceRecords(), s.publicRecord(), s.mirrorItems()))
	for _, selector := range selectorOf(s.hosted.Get(hypershift.PodNodeSelector)) {
		list = append(list, nodesItem("control plane", selector))
	}
	switch s.cluster.Platform {
	case input.KubeVirt:
		list = append(list, s.kubeVirtItems()...)
	case input.Agent:
		list = append(list, s.agentItems()...)
	case input.OpenStack:
		list = append(list, s.openStackItems()...)
	}
	slices.SortStableFunc(list, func(a, b Item) int { return slices.Index(topics, a.Topic) - slices.Index(topics, b.Topic) })
	return list
}

// shell fills each %s of a command with one word, quoted so that the shell reads it as text.
func shell(command string, words ...string) string {
	quoted := make([]any, len(words))
	for i, word := range words {
		quoted[i] = shellescape.Quote(word)
	}
	return fmt.Sprintf(command, quoted...)
}

func (s *subject) kubeconfig() string {
	return oc.Kubeconfig(s.name())
}

// inGuest is an oc command for the hosted cluster itself.
func (s *subject) inGuest(arguments string) string {
	return oc.InGuest(s.name()) + " " + arguments
}

// install returns the commands that follow the merge, and those of them that only show progress.
func (s *subject) install() (commands, watches []string) {
	watch := func(command string) string {
		watches = append(watches, command)
		return command
	}
	name, namespace := s.name(), s.namespace()
	kubeconfig := name + "-admin-kubeconfig"
	// Only this one has the public name.
	if s.hosted.Get(hypershift.PublicAPIName).Text() != "" {
		kubeconfig = name + "-custom-admin-kubeconfig"
	}
	commands = []string{
		shell("oc get applications.argoproj.io %s -n %s", s.cluster.Name, s.fleet.ArgoCD.Namespace),
		watch(shell("oc get pods -n %s", s.controlPlaneNamespace())),
		shell("oc wait hostedcluster %s -n %s --for=condition=Available --timeout=30m", name, namespace),
		shell("(umask 077; oc get secret %s -n %s -o jsonpath='{.data.kubeconfig}' | base64 -d > ", kubeconfig, namespace) +
			s.kubeconfig() + ")",
	}
	if !*s.cluster.AutoSync {
		commands = slices.Insert(commands, 0, argocd.Sync(argocd.ApplicationRef(s.fleet.ArgoCD.Namespace, s.cluster.Name)))
	}
	// HyperShift makes no kubeadmin for a cluster that configures OAuth.
	if !s.hosted.Get(hypershift.OAuth).IsSet() {
		commands = append(commands,
			shell("oc get secret %s -n %s -o jsonpath='{.data.password}' | base64 -d; echo", name+"-kubeadmin-password", namespace))
	}
	if len(s.pools) > 0 {
		var names []string
		for _, pool := range s.pools {
			names = append(names, pool.Ref().Name)
		}
		commands = append(commands,
			watch("oc get nodepools.hypershift.openshift.io "+shellescape.QuoteCommand(names)+shell(" -n %s", namespace)))
	}
	if s.cluster.Platform == input.KubeVirt && !s.hosted.HasExternalInfra() {
		commands = append(commands, watch(shell("oc get virtualmachineinstances -n %s", s.controlPlaneNamespace())))
	}
	// Argo CD does not show whether a work was applied.
	for _, work := range s.cluster.Works {
		commands = append(commands, shell("oc wait manifestwork %s -n %s --for=condition=Applied --timeout=30m", work.Name, s.cluster.Name))
	}
	commands = append(commands,
		s.inGuest("get nodes,clusteroperators,clusterversion"),
		watch(shell("oc get hostedcluster %s -n %s --watch", name, namespace)),
	)
	return commands, watches
}
