package input

import (
	"fmt"
	"io/fs"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/Masterminds/semver/v3"
	"go4.org/netipx"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

// Format is a kind of text, named in a validate tag.
type Format struct {
	// What completes "x is not ...", and Hint says how to write one.
	What, Hint string
	// Pattern is what an editor checks, if it is not empty. It matches all that Valid accepts, and may match more.
	Pattern string
	// Valid is nil for the formats that the validator brings.
	Valid func(string) bool
}

// The patterns are in the syntax that Go and JavaScript share.
const (
	labelPattern      = `[a-z0-9]([-a-z0-9]*[a-z0-9])?`
	domainPattern     = labelPattern + `(\.` + labelPattern + `)*`
	labelValuePattern = `[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?`
	octetPattern      = `(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`
	ipv4Pattern       = octetPattern + `(\.` + octetPattern + `){3}`
	ipv6Pattern       = `[0-9A-Fa-f]*:[0-9A-Fa-f:.]+`
	ipPattern         = `(` + ipv4Pattern + `|` + ipv6Pattern + `)`
	cidrPattern       = ipv4Pattern + `/(3[0-2]|[12]?\d)|` + ipv6Pattern + `/\d{1,3}`
	uuidPattern       = `[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}`
	repositoryPattern = `[A-Za-z0-9][\w.-]*(:\d+)?(/[a-z0-9][a-z0-9._-]*)*`
)

// Formats holds each format by its tag.
var Formats = map[string]Format{
	"dns-label": {
		"a valid name", "use at most 63 lowercase letters, digits and inner hyphens",
		`[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?`, accepted(validation.IsDNS1123Label),
	},
	"dns-name": {
		"a valid name", "use lowercase letters, digits, inner hyphens and dots", domainPattern, accepted(validation.IsDNS1123Subdomain),
	},
	"host-name": {
		"a full DNS name", "write it in lowercase like api.demo.example.com, with no scheme, port or final dot",
		`(` + labelPattern + `\.)+[a-z]{2,}`, IsHostName,
	},
	"label-key": {
		"a valid label key", "use at most 63 letters, digits, '-', '_' and '.', after an optional prefix such as example.com/",
		`(` + domainPattern + `/)?` + labelValuePattern, accepted(validation.IsQualifiedName),
	},
	"label-value": {
		"a valid label value", "use at most 63 letters, digits and inner '-', '_' and '.'",
		`(` + labelValuePattern + `)?`, accepted(validation.IsValidLabelValue),
	},
	"annotation-key": {
		What: "an annotation that can be set here", Valid: isOwnAnnotation,
		Hint: "write the key like a label's key; hcpfleet sets Argo CD's annotations and the one with the ManagedCluster's name, " +
			"so change those in overrides",
	},
	"capability":    oneOf("a capability", hypershift.Capabilities...),
	"access-mode":   oneOf("an access mode", hypershift.AccessModes...),
	"audit-profile": oneOf("an audit profile", "Default", "WriteRequestBodies", "AllRequestBodies", "None"),
	"feature-set":   oneOf("a feature set", "TechPreviewNoUpgrade", "DevPreviewNoUpgrade"),
	"service": oneOf("a service of the control plane",
		hypershift.APIServer, hypershift.OAuthServer, hypershift.OIDC, hypershift.Konnectivity, hypershift.Ignition, hypershift.OVNSbDb),
	"cluster-id": byPattern("a UUID", "copy spec.clusterID from the running cluster, or leave the key out", uuidPattern),
	"nodes":      byPattern("a number of nodes or a percentage", "write it like 2 or 20%", `0|[1-9]\d{0,5}|\d{1,3}%`),
	"domain-prefix": {
		What: "a part of a domain", Hint: "use lowercase letters, digits and inner hyphens, or the word none for no prefix",
		Pattern: domainPattern, Valid: IsDomain,
	},
	"cidr": {"a CIDR", "write it like 10.132.0.0/14, and two of them as a list", cidrPattern, parses(netip.ParsePrefix)},
	"ip":   {"an IP address", "write it like 203.0.113.40", ipPattern, isAddress},
	"ip-or-cidr": {
		"an IP address or a CIDR", "write it like 192.0.2.10 or 192.0.2.0/28", ipPattern + `|` + cidrPattern,
		func(text string) bool { return isAddress(text) || parses(netip.ParsePrefix)(text) },
	},
	"address-range": {
		"an address, a CIDR or a range", "write it like 192.168.1.200-192.168.1.219, the lower address first",
		`\s*` + ipPattern + `\s*(-\s*` + ipPattern + `\s*)?|` + cidrPattern, parses(ParseAddressRange),
	},
	"vlan-range": numberRange("a VLAN number or a range of them", "210-219", 4094),
	"port-range": numberRange("a port or a range of them", "31000-31099", 65535),
	"pause": {
		What: "true, false or a time with its zone", Hint: "write true, or a time like 2027-01-09T06:00:00Z",
		Valid: func(text string) bool {
			_, isBoolean := Boolean(text)
			return isBoolean || hypershift.IsPauseTime(text)
		},
	},
	"duration": {"a duration", "write it like 90s, 10m or 1h30m", `\+?(0|((\d+\.?\d*|\.\d+)([nuµμm]?s|m|h))+)`, isDuration},
	"quantity": byPattern("a size with a unit", "write it like 32Gi; a bare number would be bytes",
		`(\d{1,15}\.\d{0,3}[1-9]\d{0,3}|[1-9]\d{0,14}(\.0+)?)([KMGT]i|[kMGT])`),
	"ocp-version": byPattern("a full version with its patch level",
		"write it like 4.20.22 or 4.20.22-x86_64; any other tag goes in releaseImage",
		`\d{1,3}\.\d{1,3}\.\d{1,4}(-(ec|fc|rc)\.\d{1,3})?(-(`+strings.Join(hypershift.PayloadSuffixes(), "|")+`))?`),
	"minor-version": byPattern("a version", `write it like "4.20"`, `\d{1,3}\.\d{1,3}(\.\d{1,4})?`),
	"image-repository": byPattern("an image repository", "write it like registry.example.com:5000/ocp/release, with no scheme and no tag",
		`(\*\.)?`+repositoryPattern),
	"interface": byPattern("the name of a network interface",
		"Linux allows at most 15 characters; use letters, digits, '-', '_' and '.'", `[A-Za-z0-9][\w.-]{0,14}`),
	"ssh-public-key": byPattern("an SSH public key", "paste the line of a .pub file; a private key never belongs in Git",
		`((ssh|ecdsa|sk)-\S+ \S+.*\s*)+`),
	"subject":      byPattern("the name of a user or a group", "remove the spaces around it, and write several as a list", `\S(.*\S)?`),
	"git-revision": byPattern("a branch, tag or commit", "write it like main", `[^\s{}~^:?*\[\\]+`),
	"digest": byPattern("an image's digest", "write the prefix sha256 with its colon and all 64 digits, as `oc adm release info` prints them",
		`sha256:[0-9a-f]{64}`),
	"prefix-length": byPattern("a prefix length", "write the number of bits, like 24 for 255.255.255.0", `[1-9]\d?|1[01]\d|12[0-8]`),
	"root-device": byPattern("a device path that the bare metal operator accepts",
		"write it like /dev/sda, or use a path in /dev/disk/by-path",
		`/dev/(disk/by-path/)?[^/\s]+`),
	"web-url":        byPattern("an HTTP or HTTPS URL", "write it like https://server.example.com:8443", `https?://[^\s/]+(/\S*)?`),
	"plain-http-url": byPattern("an HTTP URL", "write it like http://proxy.example.com:3128", `http://[^\s/]+/?`),
	"no-proxy": byPattern("a list of domains, addresses and CIDRs", "write it like .example.com,10.0.0.0/8, with no * before a domain",
		`\*|[\w.:/, -]*`),
	"mac-address": {
		What: "a MAC address", Hint: "write it like b4:96:91:00:00:01", Valid: func(text string) bool { return baremetal.MAC(text) != "" },
	},
	"server-name": {
		"a valid name for a host", "use at most 63 lowercase letters, digits, inner hyphens and dots, and neither localhost nor a UUID",
		domainPattern, isServerName,
	},
	"name-or-ip": {
		What: "a host's name or address", Hint: "write it like ntp.example.com, and several as a list",
		Valid: func(text string) bool { return isAddress(text) || IsDomain(strings.ToLower(text)) },
	},

	"semver-range": {What: "a range of versions", Hint: `write it like ">=0.1.0 <2"`, Valid: parses(semver.NewConstraint)},
	"image": {
		What: "an image reference", Valid: isImage,
		Hint: "write it like registry.example.com/ocp/release:4.20.22-multi, or with an @sha256 digest in place of the tag",
	},
	"git-url": {
		What: "a Git URL without credentials", Valid: isGitURL,
		Hint: "write it like https://git.example.com/team/fleet.git or git@git.example.com:team/fleet.git",
	},
	"repo-path": {
		What: "a folder that Argo CD can read", Valid: isRepoPath,
		Hint: "write the path from the repository's root, like hubs/east, with none of * ? [ { $ or \\",
	},
	"literal": {
		What: "expanded here", Valid: func(text string) bool { return !strings.Contains(text, ClusterPlaceholder) },
		Hint: ClusterPlaceholder + " is replaced only in defaults and profiles, so use it in the Secrets' names there",
	},
	"uuid": {
		What: "a UUID in lowercase", Hint: "use the ID that OpenStack shows, not the name",
		Pattern: uuidPattern,
	},
	"ne":          {What: "a Secret's name", Hint: "every cluster needs this Secret; leave the key out to use the default name"},
	"http_url":    {What: "a URL", Hint: "write it like https://kubernetes.default.svc"},
	"excludesall": {What: "a URL", Hint: "write it like https://kubernetes.default.svc"},
	"startswith":  {What: "the path of a device", Hint: "write it like /dev/vdb"},
}

// ClusterPlaceholder stands for each cluster's name in the text of defaults and profiles.
const ClusterPlaceholder = "${cluster}"

// booleans are YAML 1.1's, which people bring from Helm and Ansible.
var booleans = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// Boolean reads a word for true or false.
func Boolean(text string) (truth, isBoolean bool) {
	truth, isBoolean = booleans[strings.ToLower(text)]
	return truth, isBoolean
}

// ParseAddressRange reads an address, a CIDR or a first-last range.
func ParseAddressRange(text string) (netipx.IPRange, error) {
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return netipx.RangeOfPrefix(prefix), nil
	}
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	addresses, err := netipx.ParseIPRange(strings.TrimSpace(first) + "-" + strings.TrimSpace(last))
	if err != nil {
		return addresses, fmt.Errorf("reading address range: %w", err)
	}
	return addresses, nil
}

func accepted(problems func(string) []string) func(string) bool {
	return func(text string) bool { return len(problems(text)) == 0 }
}

func parses[T any](parse func(string) (T, error)) func(string) bool {
	return func(text string) bool {
		_, err := parse(text)
		return err == nil
	}
}

// byPattern compiles the pattern when it is first needed, since a run uses few of them.
func byPattern(what, hint, pattern string) Format {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(` + pattern + `)$`) })
	return Format{what, hint, pattern, func(text string) bool { return compiled().MatchString(text) }}
}

func oneOf(what string, choices ...string) Format {
	return byPattern(what, "use one of "+strings.Join(choices, ", "), strings.Join(choices, "|"))
}

// IsDomain is the stricter of DNS's rules and the HostedCluster's, which wants two or more letters after the last dot.
func IsDomain(name string) bool {
	labels := strings.Split(name, ".")
	last := labels[len(labels)-1]
	if len(labels) > 1 && (len(last) < 2 || strings.ContainsAny(last, "0123456789-")) {
		return false
	}
	return len(name) <= validation.DNS1123SubdomainMaxLength &&
		!slices.ContainsFunc(labels, func(label string) bool { return len(validation.IsDNS1123Label(label)) > 0 })
}

// IsHostName reports whether a name is a domain of several labels.
func IsHostName(name string) bool {
	return strings.Contains(name, ".") && IsDomain(name)
}

// isOwnAnnotation leaves out those that the chart writes. The API server takes an annotation's key in any case.
func isOwnAnnotation(key string) bool {
	return len(validation.IsQualifiedName(strings.ToLower(key))) == 0 && !strings.HasPrefix(key, "argocd.argoproj.io/") &&
		key != hypershift.ManagedNameAnnotation
}

func isAddress(text string) bool {
	address, err := netip.ParseAddr(text)
	return err == nil && address.Zone() == ""
}

var uuidLike = regexp.MustCompile(`^(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$`)

// IsUUID reports whether a text is a UUID, in either case and with or without its hyphens.
func IsUUID(text string) bool {
	return uuidLike.MatchString(text)
}

// isServerName allows for the name becoming a label's value. The operator refuses a UUID, and the installer localhost.
func isServerName(name string) bool {
	return len(validation.IsDNS1123Subdomain(name)) == 0 && len(name) <= validation.LabelValueMaxLength && !IsUUID(name) &&
		!strings.HasPrefix(name+".", "localhost.")
}

func isDuration(text string) bool {
	duration, err := time.ParseDuration(text)
	return err == nil && duration >= 0
}

var scpLike = regexp.MustCompile(`^[\w.-]+@[\w.-]+:[^:@]+$`)

// isGitURL refuses braces, which the ApplicationSet would read as a template, and the wildcards of an AppProject.
func isGitURL(text string) bool {
	if strings.ContainsAny(text, "{}*? \t\r\n") {
		return false
	}
	parsed, err := url.Parse(text)
	if err != nil {
		return scpLike.MatchString(text)
	}
	return parsed.Scheme != "" && parsed.Opaque == "" && (parsed.Host != "" || parsed.Scheme == "file")
}

// isRepoPath refuses what Argo CD would read as a glob, a variable or a template.
func isRepoPath(text string) bool {
	return fs.ValidPath(path.Clean(text)) && !strings.ContainsAny(text, "*?[]{}$\\\t\r\n")
}

func isImage(text string) bool {
	return hypershift.ParseRelease(text).Repository != ""
}
