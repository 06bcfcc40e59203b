package kinds

import (
	"cmp"
	"encoding/json"
)

// The kind of Multus's attachments, and the field in which one holds its JSON.
const (
	AttachmentGroup  = "k8s.cni.cncf.io"
	AttachmentKind   = "NetworkAttachmentDefinition"
	AttachmentConfig = "spec.config"
)

// Attachment is the part of an attachment's configuration that the bridge plugins read.
type Attachment struct {
	Type, Bridge string
	VLAN         int
	IPAM         map[string]any
}

// ReadAttachment reads the text of AttachmentConfig, which may be empty.
func ReadAttachment(config string) (attachment Attachment, err error) {
	err = json.Unmarshal([]byte(cmp.Or(config, "{}")), &attachment)
	return attachment, err
}
