ocpVersion: 4.22.11
ingress: {addresses: 192.168.20.10}
guest:
  catalog: {image: "registry.example.com/redhat/redhat-operator-index:v4.22"}
