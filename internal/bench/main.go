//go:build linux

// Command bench times hcpfleet beside a helm template loop, kubeconform and helmfile. scripts/bench runs it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// maxForPeers is the largest fleet that the peers are given: they take minutes beyond it.
const maxForPeers = 1000

// maxForStatus keeps the hub's state within the limit on its size.
const maxForStatus = 2000

func main() {
	crds := flag.String("crds", "", "the folder that holds common/ and hypershift-4.22-techpreview/")
	sizes := flag.String("sizes", "100,1000,10000", "the fleets' sizes")
	peers := flag.Bool("peers", true, "time the peers too")
	keep := flag.String("keep", "", "build the fleets in this folder and keep them, for profiling")
	flag.Parse()
	if err := run(*crds, *sizes, *peers, *keep); err != nil {
		log.Fatal(err)
	}
}

func run(crds, sizes string, peers bool, root string) (err error) {
	if root == "" {
		if root, err = os.MkdirTemp("", "hcpfleet-bench"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(root)) }()
	}
	fmt.Printf("%d cores\n\n| Clusters | Command | Seconds | Times `check` | Peak MiB |\n|--:|---|--:|--:|--:|\n", runtime.NumCPU())
	for text := range strings.SplitSeq(sizes, ",") {
		size, err := strconv.Atoi(text)
		if err != nil {
			return err
		}
		if err := compare(filepath.Join(root, text), size, crds, peers && size <= maxForPeers); err != nil {
			return err
		}
	}
	return nil
}

type contender struct {
	name, script string
	runs         int
}

// compare prints one row for each contender. The first is the one that the others are held against.
func compare(dir string, size int, crds string, peers bool) error {
	if err := writeFleet(dir, size, crds); err != nil {
		return err
	}
	// Every cluster changes in the last one, which is plan's worst case.
	const upgrade = `sed 's/4\.20\.22/4.20.23/' fleet.yaml >../upgraded.yaml && cp ../upgraded.yaml fleet.yaml`
	contenders := []contender{
		{"`hcpfleet check`", "exec hcpfleet check", 5},
		{"`hcpfleet check --staged`", "exec hcpfleet check --staged", 5},
		{"`hcpfleet plan`", "exec hcpfleet plan", 5},
	}
	if size <= maxForStatus {
		if err := writeHub(dir, size); err != nil {
			return err
		}
		contenders = append(contenders,
			contender{"`hcpfleet status`", "exec hcpfleet status ../hub.yaml", 5},
			contender{"`hcpfleet plan --live`", "exec hcpfleet plan --live ../hub.yaml", 5})
	}
	if peers {
		loop := fmt.Sprintf("ls generated/values | xargs -P %d -I FILE ", runtime.NumCPU())
		const template = "helm template generated/chart -f generated/values/FILE"
		contenders = append(contenders,
			contender{"`helm template` loop", loop + template, 1},
			contender{"the loop, then kubeconform", loop + "sh -c '" + template + " >../rendered/FILE' && " + kubeconform, 1},
			contender{
				"`helmfile template`", fmt.Sprintf("helmfile --file ../helmfile.yaml template --skip-deps --concurrency %d", runtime.NumCPU()), 1,
			},
		)
	}
	contenders = append(contenders, contender{"`hcpfleet plan`, every cluster upgraded", upgrade + " && exec hcpfleet plan", 5})

	const withHosts = "with %d hosts: "
	const regateway = `sed 's/gateway: 10.20.0.1,/gateway: 10.20.0.254,/' fleet.yaml >../edited.yaml && cp ../edited.yaml fleet.yaml`
	firstWithHosts := len(contenders)
	contenders = append(contenders,
		contender{fmt.Sprintf(withHosts+"`hcpfleet check`", benchHosts), "exec hcpfleet check", 5},
		contender{fmt.Sprintf(withHosts+"`hcpfleet plan`, every gateway changed", benchHosts), regateway + " && exec hcpfleet plan", 5})
	var reference time.Duration
	for i, each := range contenders {
		if i == firstWithHosts {
			if err := addHosts(filepath.Join(dir, "fleet"), size); err != nil {
				return err
			}
		}
		elapsed, peak, err := measure(filepath.Join(dir, "fleet"), each)
		if err != nil {
			return fmt.Errorf("%s on %d clusters: %w", each.name, size, err)
		}
		if i == 0 {
			reference = elapsed
		}
		fmt.Printf("| %d | %s | %.2f | %.1f | %d |\n", size, each.name, elapsed.Seconds(), elapsed.Seconds()/reference.Seconds(), peak>>10)
	}
	return nil
}

// measure returns the median time, and the most memory that any one process took, in KiB.
func measure(dir string, each contender) (median time.Duration, peak int64, err error) {
	times := make([]time.Duration, each.runs)
	for i := range times {
		start := time.Now()
		state, err := shell(dir, each.script)
		if err != nil {
			return 0, 0, err
		}
		times[i] = time.Since(start)
		peak = max(peak, state.SysUsage().(*syscall.Rusage).Maxrss)
	}
	slices.Sort(times)
	return times[len(times)/2], peak, nil
}

func shell(dir, script string, args ...string) (*os.ProcessState, error) {
	var stderr strings.Builder
	command := exec.Command("sh", append([]string{"-ec", script, "sh"}, args...)...)
	command.Dir, command.Stderr = dir, &stderr
	if err := command.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", script, err, stderr.String())
	}
	return command.ProcessState, nil
}
