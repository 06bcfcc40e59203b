upgrade-fixed-release:
  why: >-
    `hcpfleet upgrade` changes the keys `ocpVersion` and `workerVersion`. A cluster that names a whole image in `releaseImage`, or whose
    release is set by an override, does not follow those keys. The image of another version cannot be derived from such a name. Edit that
    cluster by hand, leave it out of the upgrade, or let it use `ocpVersion`.
  consequence: >-
    `upgrade` would report the cluster as upgraded, while the generated HostedCluster kept its old release. With this rule, the command
    changes no file.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          releaseImage: registry.example.com/ocp-release:4.20.22-multi
      run: hcpfleet upgrade --to 4.20.23 shop
    fixed:
      note: These two keys name the same image.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          releaseRepository: registry.example.com/ocp-release
upgrade-cannot-edit:
  why: >-
    `hcpfleet upgrade` edits only the lines that hold the versions of the clusters you chose. A YAML alias or merge key can tie such a line
    to another key, and a symbolic link can tie a whole file to another cluster. The command cannot change one without the other, so it
    changes no file. Write the value out, or make the edit by hand.
  consequence: >-
    The edit would also change a value that you did not choose. For example, a pool or a second cluster would be upgraded too, and its nodes
    would be replaced.
  example:
    fails:
      note: The pool has a version of its own, which `upgrade` must keep, but it is an alias of the cluster's.
      files:
        clusters/shop.yaml: |
          ocpVersion: &version 4.20.22
          nodePools:
            batch: {replicas: 2, ocpVersion: *version}
      run: hcpfleet upgrade --to 4.20.23 shop
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch: {replicas: 2, ocpVersion: 4.20.22}
range-used-up:
  why: >-
    `hcpfleet new` gives a cluster the first free value of each entry under `ranges`, such as a VLAN, a node port or an address. A value is
    free if nothing in the fleet uses it. When a range has no free value left, the command writes no file. Widen the range, or make it a
    list and add a second one.
  consequence: >-
    The cluster's file would either lack the value or repeat one that is in use. Two clusters would then share a VLAN, or ask for the same
    address or port.
  example:
    given:
      clusters/lab.yaml: |
        api: {loadBalancerIP: 192.168.10.21}
      clusters/web.yaml: |
        api: {loadBalancerIP: 192.168.10.22}
    fails:
      files:
        fleet.yaml: |
          defaults:
            ocpVersion: 4.20.22
            ranges: {loadBalancerIP: 192.168.10.21-192.168.10.22}
      run: hcpfleet new shop
    fixed:
      files:
        fleet.yaml: |
          defaults:
            ocpVersion: 4.20.22
            ranges: {loadBalancerIP: 192.168.10.21-192.168.10.29}
