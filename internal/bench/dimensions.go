//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// dimension is one way in which a fleet grows. It is timed at its usual size and at ten times that.
type dimension struct {
	name  string
	usual int
	// files are the fleet's input at a size. Each value that the timed edit changes holds the word "before".
	files func(size int) map[string]string
	// commands are timed on the committed fleet. Without any, they are check and the plan of the edit.
	commands []contender
}

const (
	editAll      = `grep -rl before fleet.yaml clusters hosts | xargs -r sed -i s/before/after/g`
	oneCluster   = "clusters/tenant.yaml"
	configMapRow = "- {apiVersion: v1, kind: ConfigMap, metadata: {name: note-%d, namespace: %s}, data: {note: before}}\n"
)

var dimensions = []dimension{
	{name: "clusters", usual: 100, files: func(size int) map[string]string {
		return withClusters(size, fleetFile+"  nodeLabels: {note: before}\n", clusterFile)
	}},
	{name: "pools of one cluster", usual: 100, files: func(size int) map[string]string {
		pools := repeat(size, "  pool-%d: {replicas: 2, nodeLabels: {note: before}}\n")
		return map[string]string{"fleet.yaml": fleetFile, oneCluster: "network: {clusterCidr: 10.0.0.0/10}\nnodePools:\n" + pools}
	}},
	{name: "namespaces, with shared Secrets and a patch", usual: 100, files: func(size int) map[string]string {
		settings := strings.NewReplacer(
			"secrets: {", "namespace: \"hcp-${cluster}\"\n  secrets: {pullSecret: pull-secret, sshKey: ssh-key, ",
			"setup:\n", "secretStore: {name: vault, prefix: before/}\nsetup:\n"+
				"  patches: [{target: {kind: Namespace}, patch: [{op: add, path: /metadata/labels, value: {owner: platform}}]}]\n")
		return withClusters(size, settings.Replace(fleetFile), clusterFile)
	}},
	{name: "hosts", usual: 200, files: func(size int) map[string]string {
		files := withClusters(size/20, strings.Replace(fleetFile, "rack-a: {}", inventoryWithHosts, 1), clusterFile)
		files["hosts/rack-a.yaml"] = hostsFile(size, size/20)
		return files
	}},
	{name: "extra manifests of the hub", usual: 200, files: func(size int) map[string]string {
		extras := repeat(size, "  "+configMapRow, "clusters")
		return withClusters(size/10, strings.Replace(fleetFile, "setup:\n", "setup:\n  extraManifests:\n"+extras, 1), clusterFile)
	}},
	{name: "extra manifests of one cluster", usual: 200, files: func(size int) map[string]string {
		return map[string]string{"fleet.yaml": fleetFile, oneCluster: "extraManifests:\n" + repeat(size, configMapRow, "clusters")}
	}},
	{name: "objects in one guest", usual: 200, files: func(size int) map[string]string {
		return map[string]string{"fleet.yaml": fleetFile, oneCluster: "guest:\n  manifests:\n" + repeat(size, "  "+configMapRow, "default")}
	}},
	{name: "findings", usual: 500, files: func(size int) map[string]string {
		// Each cluster has five mistakes once it is edited, of which two are conflicts with every other cluster.
		return withClusters(size/5, fleetFile, func(int) string {
			return "#workerReplica: 3\n#compute: {memory: 4Gi}\n#infraID: same\n#api: {hostname: same.example.com}\n" +
				"#network: {serviceCidr: 10.133.0.0/16}\n{}\n"
		})
	}, commands: []contender{{"validate", `sed -i 's/^#//; /^{}/d' clusters/*`, "! hcpfleet validate"}}},
	{name: "imported clusters", usual: 100, files: func(size int) map[string]string {
		return withClusters(size, fleetFile, clusterFile)
	}, commands: []contender{{
		"import", "cat generated/manifests/* >../running.yaml", "git rm -rqf clusters generated --ignore-unmatch; git clean -qfd; " +
			"exec hcpfleet import ../running.yaml",
	}}},
}

// repeat formats a line for each number below count, which is the line's first argument.
func repeat(count int, format string, args ...any) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, append([]any{i}, args...)...)
	}
	return text.String()
}

// printGrowth prints one row for each command of each dimension whose name holds only.
func printGrowth(root, crds, only string) error {
	fmt.Print("\n| Dimension | Sizes | Command | Seconds | At ten times | Growth | Peak MiB |\n|---|--:|---|--:|--:|--:|--:|\n")
	for i, each := range dimensions {
		if !strings.Contains(each.name, only) {
			continue
		}
		commands := each.commands
		if commands == nil {
			commands = []contender{{"check", "", "exec hcpfleet check"}, {"plan", editAll, "exec hcpfleet plan"}}
		}
		var results [2][]result
		for step, size := range []int{each.usual, 10 * each.usual} {
			dir := filepath.Join(root, "dimension-"+strconv.Itoa(i), strconv.Itoa(size), "fleet")
			if err := os.MkdirAll(filepath.Join(dir, "hosts"), 0o755); err != nil {
				return err
			}
			err := writeFleet(dir, each.files(size), crds)
			if err == nil {
				results[step], err = measureAll(dir, commands)
			}
			if err != nil {
				return fmt.Errorf("%d %s: %w", size, each.name, err)
			}
		}
		for j, command := range commands {
			small, large := results[0][j], results[1][j]
			fmt.Printf("| %s | %d, %d | `%s` | %.2f | %.2f | %.1f | %d |\n", each.name, each.usual, 10*each.usual, command.name,
				small.seconds, large.seconds, large.seconds/small.seconds, large.peakMiB)
		}
	}
	return nil
}
