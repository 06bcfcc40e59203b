package render

import (
	"encoding/pem"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// readBundles returns the certificates of each entry of trustBundles, whether or not anything names it.
func readBundles(f *fleet.Fleet, fsys fs.FS) (texts map[string]string, findings diag.Findings) {
	texts = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(f.TrustBundles)) {
		text, problems := readBundle(fsys, f.TrustBundles[name], f.At(keypath.Key("trustBundles", name)))
		texts[name], findings = text, append(findings, problems...)
	}
	return texts, findings
}

var blockStart = regexp.MustCompile(`-+ ?BEGIN ([A-Z0-9 ]+?) ?-`)

// readBundle returns a file's certificates, and nothing else of it: neither its comments nor its layout can then change the output.
func readBundle(fsys fs.FS, file string, at diag.Position) (string, diag.Findings) {
	fail := func(hint, format string, args ...any) (string, diag.Findings) {
		return "", diag.Findings{RuleInvalidBundle.At(at, hint, format, args...)}
	}
	name, isInput := layout.InputFile(file)
	if !isInput {
		return fail("give the path of a PEM file from the fleet folder, outside generated/", "this is not the path of one of the fleet's files")
	}
	text, problems := load.Text(fsys, name)
	if problems != nil {
		return fail("give a PEM file in UTF-8; `openssl x509 -inform der` converts a binary certificate", "%s: %s", name, problems[0].Message)
	}
	text = object.WithLineFeeds(text)
	starts := blockStart.FindAllStringSubmatchIndex(text, -1)
	lineOf := func(offset int) int { return strings.Count(text[:offset], "\n") + 1 }
	for _, start := range starts {
		if strings.Contains(text[start[2]:start[3]], "PRIVATE KEY") {
			return "", diag.Findings{secret.PrivateKey.At(diag.Position{File: name, Line: lineOf(start[0]), Column: 1})}
		}
	}
	var bundle strings.Builder
	for _, start := range starts {
		certificate, problem := readCertificate(text[start[0]:], text[start[2]:start[3]])
		if problem != "" {
			return fail("keep only certificates, each whole from its BEGIN line to its END line", "%s:%d: %s", name, lineOf(start[0]), problem)
		}
		bundle.WriteString(certificate)
	}
	switch size := len(toJSON(bundle.String())); {
	case strings.Count(text, certificateEnd) > len(starts):
		return fail("keep each certificate whole, from its BEGIN line to its END line", "%s: a certificate has no BEGIN line", name)
	case len(starts) == 0:
		return fail("put in the authority's certificate, from its BEGIN line to its END line", "%s holds no certificate in PEM", name)
	case size > maxBundleSize:
		return fail("keep only your own certificate authorities; the nodes already trust the public ones",
			"%s has %d KiB of certificates, and Argo CD can apply at most %d", name, size>>10, maxBundleSize>>10)
	}
	return bundle.String(), nil
}

const (
	certificateEnd = "-----END CERTIFICATE-----"
	// maxBundleSize leaves room for the rest of the ConfigMap.
	maxBundleSize = object.MaxAppliedSize - 1<<10
)

var indentation = regexp.MustCompile(`(?m)^[ \t]+`)

// readCertificate takes text that starts with a block of some type.
func readCertificate(text, blockType string) (certificate, problem string) {
	if blockType != "CERTIFICATE" {
		return "", fmt.Sprintf("this is a %q, and not a certificate", blockType)
	}
	body, _, _ := strings.Cut(text, certificateEnd)
	block, _ := pem.Decode([]byte(indentation.ReplaceAllString(body+certificateEnd, "")))
	if block == nil || strings.Count(body, "BEGIN ") > 1 || len(body) == len(text) {
		return "", "this certificate is cut short, or is not in PEM"
	}
	if certificate = string(pem.EncodeToMemory(block)); hypershift.CheckBundle(certificate) != nil {
		return "", "this certificate cannot be read"
	}
	return certificate, ""
}
