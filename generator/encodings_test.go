package generator

import (
	"bytes"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/internal/hubtest"
)

// eachWayToSave runs a test for each pair of an encoding and a line end. Notepad and PowerShell write these.
func eachWayToSave(t *testing.T, test func(t *testing.T, save func(clean []byte) []byte)) {
	t.Helper()
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for endName, end := range map[string]string{"LF": "\n", "CRLF": "\r\n", "CR": "\r"} {
			t.Run(name+", "+endName, func(t *testing.T) {
				t.Parallel()
				test(t, func(clean []byte) []byte {
					text, err := saved.NewEncoder().String(strings.ReplaceAll(string(clean), "\n", end))
					if err != nil {
						t.Fatal(err)
					}
					return []byte(text)
				})
			})
		}
	}
}

const fleetWithHostsAndPEM = "../examples/disconnected"

func TestHostsAndCertificatesAreTheSameHoweverTheyAreSaved(t *testing.T) {
	want := mustBuild(t, os.DirFS(fleetWithHostsAndPEM)).Files()
	eachWayToSave(t, func(t *testing.T, save func([]byte) []byte) {
		t.Helper()
		names, _ := fs.Glob(os.DirFS(fleetWithHostsAndPEM), "clusters/*.yaml") // The pattern is valid.
		saved := fstest.MapFS{}
		for _, name := range append(names, layout.FleetFile, "hosts/rack-a.yaml", "certs/mirror-ca.pem") {
			saved[name] = &fstest.MapFile{Data: save(mustRead(t, fleetWithHostsAndPEM+"/"+name))}
		}
		if got := mustBuild(t, saved).Files(); !reflect.DeepEqual(want, got) {
			t.Error(cmp.Diff(want, got))
		}
	})
}

func TestTheHubsStateIsTheSameHoweverItIsSaved(t *testing.T) {
	result := mustBuild(t, os.DirFS(fleetWithHostsAndPEM))
	generated, _ := fs.Sub(committed(result), layout.GeneratedDir) // The name is valid.
	hub, err := hubtest.Running(generated)
	if err == nil {
		hub, err = hub.Patch("NodePool", `{spec: {replicas: 9}, status: {conditions: {ValidMachineConfig: {status: "False", message: "a\nb"}}}}`)
	}
	var clean bytes.Buffer
	if err != nil || hub.Print(&clean) != nil {
		t.Fatal("cannot make the hub's state:", err)
	}
	statusOf := func(t *testing.T, file []byte) any {
		t.Helper()
		state, err := ReadHubState("-", bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		status, err := result.Status(state)
		if err != nil || !status.Findings.HasErrors() {
			t.Fatalf("the drift was not found: %v", err)
		}
		return status
	}
	want := statusOf(t, clean.Bytes())
	eachWayToSave(t, func(t *testing.T, save func([]byte) []byte) {
		t.Helper()
		if got := statusOf(t, save(clean.Bytes())); !reflect.DeepEqual(want, got) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}
