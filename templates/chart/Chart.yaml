apiVersion: v2
name: hcpfleet
description: One OpenShift hosted control plane, with its node pools and its registration on the hub
type: application
# It never changes: a new number would touch every Application.
version: 1.0.0
