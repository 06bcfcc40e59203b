# Arm bare-metal workers under an x86 hub that has only the multicluster engine.
apiVersion: hcpfleet/v1
repo:
  url: https://git.example.com/platform/edge-fleet.git
hub:
  manager: mce
  arch: amd64
  hypershift: "4.20"
  domain: hub.example.com
setup:
  mce: {channel: stable-2.10, availability: Basic}
  agentService: {databaseSize: 15Gi, filesystemSize: 50Gi, imageSize: 50Gi}
  inventories:
    hcp-arm: {arch: arm64, location: lab-1}
  metallb:
    addresses: [192.168.0.170-192.168.0.172]
