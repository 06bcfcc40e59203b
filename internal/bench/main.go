//go:build linux

// Command bench times hcpfleet beside its peers, and as a fleet grows in each dimension. scripts/bench runs it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// maxForPeers is the largest fleet that the peers are given: they take minutes beyond it.
const maxForPeers = 1000

// maxForStatus keeps the hub's state within the limit on its size.
const maxForStatus = 2000

type options struct {
	crds, sizes, dimension, root string
	peers                        bool
}

func main() {
	var o options
	flag.StringVar(&o.crds, "crds", "", "the folder that holds common/ and hypershift-4.22-techpreview/")
	flag.StringVar(&o.sizes, "sizes", "100,1000,10000", "the sizes of the fleets in the first table")
	flag.StringVar(&o.dimension, "dimension", "", "time only the dimensions with this in their name")
	flag.BoolVar(&o.peers, "peers", true, "time the peers too")
	flag.StringVar(&o.root, "keep", "", "build the fleets in this folder and keep them, for profiling")
	flag.Parse()
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) (err error) {
	if o.root == "" {
		if o.root, err = os.MkdirTemp("", "hcpfleet-bench"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(o.root)) }()
	}
	if o.crds, err = filepath.Abs(o.crds); err != nil {
		return err
	}
	fmt.Printf("%d cores\n\n| Clusters | Command | Seconds | Times `check` | Peak MiB |\n|--:|---|--:|--:|--:|\n", runtime.NumCPU())
	for text := range strings.FieldsFuncSeq(o.sizes, func(r rune) bool { return r == ',' }) {
		size, err := strconv.Atoi(text)
		if err != nil {
			return err
		}
		if err := compare(filepath.Join(o.root, text), size, o.crds, o.peers && size <= maxForPeers); err != nil {
			return fmt.Errorf("%d clusters: %w", size, err)
		}
	}
	return printGrowth(o.root, o.crds, o.dimension)
}

// compare prints one row for each contender. The first is the one that the others are held against.
func compare(dir string, size int, crds string, peers bool) error {
	fleet := filepath.Join(dir, "fleet")
	if err := writeFleet(fleet, withClusters(size, fleetFile, clusterFile), crds); err != nil {
		return err
	}
	contenders := []contender{
		{"`hcpfleet check`", "", "exec hcpfleet check"},
		{"`hcpfleet check --staged`", "", "exec hcpfleet check --staged"},
		{"`hcpfleet plan`", "", "exec hcpfleet plan"},
	}
	if size <= maxForStatus {
		if err := writeHub(dir, size); err != nil {
			return err
		}
		contenders = append(contenders,
			contender{"`hcpfleet status`", "", "exec hcpfleet status ../hub.yaml"},
			contender{"`hcpfleet plan --live`", "", "exec hcpfleet plan --live ../hub.yaml"})
	}
	if peers {
		more, err := preparePeers(dir, size, crds)
		if err != nil {
			return err
		}
		contenders = append(contenders, more...)
	}
	// Every cluster changes, which is plan's worst case.
	contenders = append(contenders,
		contender{"`hcpfleet plan`, every cluster upgraded", `sed -i 's/4\.20\.22/4.20.23/' fleet.yaml`, "exec hcpfleet plan"})
	results, err := measureAll(fleet, contenders)
	for i, each := range results {
		fmt.Printf("| %d | %s | %.2f | %.1f | %d |\n", size, contenders[i].name, each.seconds, each.seconds/results[0].seconds, each.peakMiB)
	}
	return err
}
