package input

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"
)

func TestFormats(t *testing.T) {
	for tag, samples := range map[string]struct{ good, bad []string }{
		"quantity":         {[]string{"8Gi", "1.5Gi", "0.5Ti", "120G", "8192Mi"}, []string{"64", "32GB", "32gi", "32 Gi", "500m", "0Gi", "0.0Gi", "-1Gi", "1e9"}},
		"ocp-version":      {[]string{"4.20.22", "4.20.22-multi", "4.19.0-x86_64", "4.22.0-rc.1"}, []string{"4.20", "v4.20.22", "4.20.22-arm64", "latest"}},
		"address-range":    {[]string{"10.0.0.1", "10.0.0.0/28", "10.0.0.1-10.0.0.9", "10.0.0.1 - 10.0.0.9", "fd00::1-fd00::9"}, []string{"10.0.0.9-10.0.0.1", "10.0.0.1-9", "10.0.0.1-fd00::1", ""}},
		"git-url":          {[]string{"https://example.com/a.git", "git@example.com:a/b.git", "ssh://git@example.com:22/a", "file:///srv/a"}, []string{"example.com/a", "https://example.com/{{a}}", "https://example.com/*"}},
		"repo-path":        {[]string{".", "hubs/east", "./hubs/east/", "my hubs"}, []string{"/hubs", "../a", "hubs/*", "$a", `hubs\east`}},
		"image":            {[]string{"example.com:5000/a/b:4.20.1-x86_64", "example.com/a@sha256:" + "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}, []string{"https://example.com/a", "example.com/a@sha256:12", "a b"}},
		"image-repository": {[]string{"example.com", "example.com:5000/a/b"}, []string{"example.com/a:1.0", "example.com/a/"}},
		"ssh-public-key":   {[]string{"ssh-ed25519 AAAA me@example.com\n"}, []string{"AAAA", "-----BEGIN"}},
	} {
		for want, texts := range map[bool][]string{true: samples.good, false: samples.bad} {
			for _, text := range texts {
				if formats[tag].valid(text) != want {
					t.Errorf("%s: %q should be valid: %v", tag, text, want)
				}
			}
		}
	}
}

func FuzzValidTextParses(f *testing.F) {
	f.Add("1.5Gi")
	f.Add("10.0.0.1-10.0.0.9")
	f.Fuzz(func(t *testing.T, text string) {
		if addresses, err := ParseAddressRange(text); err == nil && !addresses.IsValid() {
			t.Errorf("%q gives an invalid range", text)
		}
		if !formats["quantity"].valid(text) {
			return
		}
		if quantity, err := resource.ParseQuantity(text); err != nil || quantity.Sign() <= 0 {
			t.Errorf("%q passes as a size, and is %v, %v", text, quantity, err)
		}
	})
}
