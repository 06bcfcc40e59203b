package generator

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

// eachExampleCluster calls visit for every cluster of the examples, or of those that are named.
func eachExampleCluster(t *testing.T, examples []string, visit func(example, cluster string, result *Result)) {
	t.Helper()
	fleets, err := filepath.Glob(filepath.Join("..", "examples", "*", "fleet.yaml"))
	if err != nil || len(fleets) == 0 {
		t.Fatalf("found no examples: %v", err)
	}
	for _, file := range fleets {
		if example := filepath.Base(filepath.Dir(file)); examples == nil || slices.Contains(examples, example) {
			result := mustBuild(t, os.DirFS(filepath.Dir(file)))
			for _, cluster := range result.fleet.Clusters {
				visit(example, cluster.Name, result)
			}
		}
	}
}

// describedAs returns a description's text and its JSON.
func describedAs(t *testing.T, result *Result, name string, options DescribeOptions) (text, data string) {
	t.Helper()
	view, err := result.DescribeWith(name, options)
	if err != nil {
		t.Fatal(err)
	}
	var forPeople, forPrograms strings.Builder
	if err := errors.Join(view.WriteText(&forPeople), view.WriteJSON(&forPrograms)); err != nil {
		t.Fatal(err)
	}
	return forPeople.String(), forPrograms.String()
}

// goldenExamples cover each platform and each kind of network.
var goldenExamples = []string{"agent-arm", "mixed", "openstack", "udn", "vlan"}

func TestGoldenDescriptions(t *testing.T) {
	files := map[string]string{}
	eachExampleCluster(t, goldenExamples, func(example, cluster string, result *Result) {
		if files[example+".txt"] == "" {
			var list strings.Builder
			if view, err := result.List(); err != nil || view.WriteText(&list) != nil {
				t.Fatalf("%s is not listed: %v", example, err)
			}
			files[example+".txt"] = list.String()
		}
		short, _ := describedAs(t, result, cluster, DescribeOptions{})
		verbose, _ := describedAs(t, result, cluster, DescribeOptions{Verbose: true})
		files[example+".txt"] += "\n" + short
		files[example+"-verbose.txt"] += verbose + "\n"
	})
	for name, text := range files {
		goldentest.File(t, filepath.Join("testdata", "describe", name), []byte(strings.TrimRight(text, "\n")+"\n"))
	}
}

func TestASimpleClusterTakesUnder70Lines(t *testing.T) {
	eachExampleCluster(t, []string{"agent-arm", "mixed", "recipes", "udn", "vlan"}, func(example, cluster string, result *Result) {
		if text, _ := describedAs(t, result, cluster, DescribeOptions{}); strings.Count(text, "\n") >= 70 {
			t.Errorf("%s of %s takes %d lines", cluster, example, strings.Count(text, "\n"))
		}
	})
}

// A command's line starts with a program, or sets a variable for the next.
var commandLine = regexp.MustCompile(`^( {2}| {10})(\(umask 077; )?(oc |openssl |curl |openstack |hcpfleet |\w+=)`)

func TestDescriptionsFitTheWidth(t *testing.T) {
	eachExampleCluster(t, nil, func(example, cluster string, result *Result) {
		_, data := describedAs(t, result, cluster, DescribeOptions{})
		for _, verbose := range []bool{false, true} {
			unwrapped, _ := describedAs(t, result, cluster, DescribeOptions{Verbose: verbose, Width: 10000})
			for _, width := range []int{120, 80} {
				text, sameData := describedAs(t, result, cluster, DescribeOptions{Verbose: verbose, Width: width})
				if sameData != data {
					t.Errorf("the JSON of %s in %s depends on the options", cluster, example)
				}
				checkFit(t, text, unwrapped, width)
			}
		}
	})
}

// checkFit compares wrapped text with the same text on a page that is wide enough for everything.
func checkFit(t *testing.T, text, unwrapped string, width int) {
	t.Helper()
	for line := range strings.SplitSeq(text, "\n") {
		switch isCommand := commandLine.MatchString(line); {
		case isCommand && strings.Contains(unwrapped, "\n"+line+"\n"):
			if !strings.Contains(line, "oc ") && diag.Columns(line) > diag.PipeWidth {
				t.Errorf("this command could be shorter: %s", line)
			}
		case diag.Columns(line) > width:
			t.Errorf("wider than %d columns: %s", width, line)
		}
	}
	for line := range strings.SplitSeq(unwrapped, "\n") {
		if commandLine.MatchString(line) && !strings.Contains(text, "\n"+line+"\n") {
			t.Errorf("this command is not whole at %d columns: %s", width, line)
		}
	}
	// A full stop joins a title and its advice where both fit on a line.
	letters := strings.NewReplacer(" ", "", "\n", "", ".", "")
	if letters.Replace(text) != letters.Replace(unwrapped) {
		t.Errorf("wrapping at %d columns changes the text:\n%s", width, text)
	}
}

func TestDescribeIsTheVerboseForm(t *testing.T) {
	eachExampleCluster(t, []string{"udn"}, func(_, cluster string, result *Result) {
		var got strings.Builder
		if view, err := result.Describe(cluster); err != nil || view.WriteText(&got) != nil {
			t.Fatalf("%s is not described: %v", cluster, err)
		}
		if want, _ := describedAs(t, result, cluster, DescribeOptions{Verbose: true}); got.String() != want {
			t.Errorf("got:\n%s", got.String())
		}
	})
}

func TestEveryClusterCanBeDescribed(t *testing.T) {
	fleettest.Check(t, 15, func(t *rapid.T) {
		folder := fleettest.Fleet().Draw(t, "fleet").FS()
		result := mustBuild(t, folder)
		for _, cluster := range result.fleet.Clusters {
			view, err := result.Describe(cluster.Name)
			if err != nil {
				t.Fatal(err)
			}
			var text bytes.Buffer
			var got struct{ Objects []struct{ Kind string } }
			for _, err := range []error{view.WriteText(io.Discard), view.WriteJSON(&text), json.Unmarshal(text.Bytes(), &got)} {
				if err != nil {
					t.Fatal(err)
				}
			}
			if want := objectsOf(t, result, cluster.Name); len(got.Objects) != len(want) {
				t.Fatalf("%s is described with %d objects, and has %d", cluster.Name, len(got.Objects), len(want))
			}
		}
	})
}
