package baremetal

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/validation"
)

// BMC is the address of a server's management controller, as pkg/hardwareutils/bmc in the operator reads it.
type BMC struct {
	// Driver is the URL's scheme, without +http or +https.
	Driver string
	// Host has the port, unless that is a default one.
	Host string
	// System tells the servers of one controller apart. It is empty where the address names none.
	System string
}

// The drivers. Only those that speak Redfish take +http or +https.
var (
	virtualMediaDrivers = []string{"redfish-virtualmedia", "idrac-virtualmedia", "ilo5-virtualmedia", "redfish-uefihttp"}
	pxeDrivers          = []string{"redfish", "idrac-redfish", "ilo5-redfish", "ipmi", "libvirt"}
	// Drivers lists them all.
	Drivers = slices.Concat(virtualMediaDrivers, pxeDrivers)
)

// The errors of ParseBMC. Each completes "the BMC's address ...".
var (
	ErrUnknownDriver = errors.New("has a scheme that the bare metal operator does not know")
	ErrNoBMC         = errors.New("is not a URL with a host")
	ErrUserInBMC     = errors.New("contains a user name, which belongs in the BMC's Secret")
)

// ParseBMC reads an address. One without a scheme is IPMI's.
func ParseBMC(address string) (BMC, error) {
	if !strings.Contains(address, "://") {
		address = "ipmi://" + address
	}
	// After some characters of a password, the parser would take the user for the host.
	if strings.Contains(address, "@") {
		return BMC{}, ErrUserInBMC
	}
	parsed, err := url.Parse(address)
	if err != nil || strings.ContainsFunc(address, unicode.IsSpace) {
		return BMC{}, ErrNoBMC
	}
	driver, transport, hasTransport := strings.Cut(parsed.Scheme, "+")
	bmc := BMC{Driver: driver, Host: strings.ToLower(parsed.Hostname())}
	ip, notIP := netip.ParseAddr(bmc.Host)
	switch {
	case !slices.Contains(Drivers, driver), hasTransport && (!bmc.isRedfish() || (transport != "http" && transport != "https")):
		return bmc, ErrUnknownDriver
	case notIP == nil:
		bmc.Host = ip.String()
	case len(validation.IsDNS1123Subdomain(bmc.Host)) > 0 || strings.Trim(bmc.Host, "0123456789.") == "":
		return bmc, ErrNoBMC
	}
	if port := parsed.Port(); !slices.Contains([]string{"", "80", "443", "623"}, port) {
		bmc.Host = net.JoinHostPort(bmc.Host, port)
	}
	if path := strings.Trim(parsed.Path, "/"); bmc.isRedfish() && path != "redfish/v1" {
		bmc.System = path
	}
	return bmc, nil
}

func (b BMC) isRedfish() bool {
	return b.Driver != "ipmi" && b.Driver != "libvirt"
}

// NeedsProvisioningNetwork reports whether the driver boots the server by PXE.
func (b BMC) NeedsProvisioningNetwork() bool {
	return slices.Contains(pxeDrivers, b.Driver)
}

// MAC returns a hardware address in lowercase with colons, or "" for text that no port can have.
func MAC(text string) string {
	const octets = 6
	if parsed, err := net.ParseMAC(strings.TrimSpace(text)); err == nil && len(parsed) == octets &&
		strings.Trim(parsed.String(), "0:") != "" &&
		strings.Trim(parsed.String(), "f:") != "" {
		return parsed.String()
	}
	return ""
}
