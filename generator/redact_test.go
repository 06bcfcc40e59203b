package generator

import (
	"slices"
	"strings"
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
)

func TestASecretInFlawedInputIsNamedAndNeverPrinted(t *testing.T) {
	const secret = "NotARealSecretNotARealSecretNotA"
	for name, files := range map[string]map[string]string{
		"pull secret for its name": {"clusters/a.yaml": `secrets: {pullSecret: '{"auths":{"example.com":{"auth":"` + secret + `"}}}'}`},
		"under an unknown key":     {"clusters/a.yaml": `pullSecret: '{"auths":{"example.com":{"auth":"` + secret + `"}}}'`},
		"etcd key for its name":    {"clusters/a.yaml": "secrets: {etcdKey: " + secret + "=}"},
		"private key for its name": {"clusters/a.yaml": "secrets:\n  sshKey: |\n    -----BEGIN PRIVATE KEY-----\n    " + secret},
		"under a misspelt key":     {"clusters/a.yaml": "proxy:\n  htp: http://u:" + secret + "@proxy:8080"},
		"after a tab":              {"fleet.yaml": "repo:\n\turl: https://u:" + secret + "@example.com/a.git"},
	} {
		fsys := fleettest.FromText(files)
		result, err := Build(fsys, Options{})
		if err != nil {
			t.Fatal(err)
		}
		var printed strings.Builder
		if err := (diag.Report{Findings: result.Findings, Source: fsys}).WriteText(&printed); err != nil {
			t.Fatal(err)
		}
		named := slices.ContainsFunc(result.Findings, func(finding diag.Finding) bool { return finding.Rule == "secret-content" })
		if !named || strings.Contains(printed.String(), secret) {
			t.Errorf("%s:\n%s", name, printed.String())
		}
	}
}
