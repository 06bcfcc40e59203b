ocpVersion: 4.21.8
ingress: {addresses: 192.168.20.11}
guest:
  catalog: {image: "registry.example.com/redhat/redhat-operator-index:v4.21"}
