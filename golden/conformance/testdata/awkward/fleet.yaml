# Values that YAML, Helm or an ApplicationSet could mistake for something else.
apiVersion: hcpfleet/v1
name: awkward
repo:
  url: https://git.example.com/platform/awkward.git
hub:
  hypershift: "4.22"
defaults:
  namespace: awkward
  ocpVersion: 4.20.22
