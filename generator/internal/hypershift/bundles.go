package hypershift

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

const firstWithProxyCACheck Minor = 22

// NeedsCertificates reports whether HyperShift parses the bundle that a field names. It copies the others as they are.
func (r Reference) NeedsCertificates(operator Minor) bool {
	const issuerCA = authentication + ".oidcProviders[].issuer.issuerCertificateAuthority.name"
	return (r.Field.Path == ProxyCA && mayBeAtLeast(operator, firstWithProxyCACheck)) ||
		keypath.WithoutIndexes(r.Field.Path) == keypath.WithoutIndexes(issuerCA)
}

// CheckBundle says why text is not a bundle of certificates. HyperShift also looks at their dates, which takes a clock.
func CheckBundle(text string) error {
	count := 0
	for block, rest := pem.Decode([]byte(text)); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "CERTIFICATE" || len(block.Headers) > 0 {
			continue
		}
		count++
		if _, err := x509.ParseCertificate(block.Bytes); err != nil {
			return fmt.Errorf("its certificate %d cannot be read", count)
		}
	}
	if count == 0 {
		return errors.New("it holds no certificate in PEM format")
	}
	return nil
}

// Authorities names each certificate of a bundle that can be read, by its subject and the start of its SHA-256 fingerprint.
func Authorities(text string) (names []string) {
	for block, rest := pem.Decode([]byte(text)); block != nil; block, rest = pem.Decode(rest) {
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			names = append(names, fmt.Sprintf("%q (%.4X)", certificate.Subject, sha256.Sum256(block.Bytes)))
		}
	}
	return names
}
