crd-unreadable:
  why: >-
    hcpfleet checks objects against the CRDs in the fleet's folder `crds`, which are copies of the hub's. The rule finds a file there that
    cannot be parsed, a CRD that is incomplete or has no valid schema, and a kind that is pinned twice. Remove the file, and pin the CRD
    again with `hcpfleet crds add`.
  consequence: >-
    Objects of that kind would go unchecked, or would be checked against the wrong one of two CRDs. The fleet would pass, and the hub could
    still reject those objects after the merge.
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        extraManifests:
          - {apiVersion: example.com/v1, kind: Backup, metadata: {name: shop}, spec: {schedule: "0 3 * * *"}}
      crds/backups.yaml: |
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: backups.example.com}
    fails:
      note: The file was cut short, and has no `spec`.
    fixed:
      note: Here a file stands for the output of `oc get crd -o yaml`.
      files:
        hub-crds.yaml: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: backups.example.com}
          spec:
            group: example.com
            names: {kind: Backup, plural: backups}
            scope: Namespaced
            versions:
              - name: v1
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec: {type: object, properties: {schedule: {type: string}}}
      run: |
        rm crds/backups.yaml
        hcpfleet crds add hub-crds.yaml
        hcpfleet validate
crd-violation:
  why: >-
    The hub's API server checks each custom object against the CRD of its kind. hcpfleet runs the same checks with the CRDs that are pinned
    in the folder `crds`, so that you see the result before the merge. They cover API versions, unknown fields, types, limits, required
    fields and the CRD's validation rules. If the hub's operators have been upgraded since you pinned the CRDs, pin them again first.
  consequence: >-
    The hub rejects the whole object, and the Application's sync fails until the value is fixed. An unknown field is the exception: the API
    server can drop it and admit the rest, so the setting has no effect. An object inside a ManifestWork meets the same checks in the hosted
    cluster, where Argo CD does not show the failure.
  sources:
    - {repo: kubernetes/apiextensions-apiserver, path: pkg/registry/customresource/strategy.go, at: "customResourceStrategy) Validate"}
    - {repo: kubernetes/apiextensions-apiserver, path: pkg/apiserver/schema/pruning/algorithm.go, at: PruneWithOptions}
  example:
    given:
      crds/backups.yaml: |
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: backups.example.com}
        spec:
          group: example.com
          names: {kind: Backup, plural: backups}
          scope: Namespaced
          versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec: {type: object, properties: {schedule: {type: string}}}
    fails:
      note: The CRD has no field `shedule`.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - {apiVersion: example.com/v1, kind: Backup, metadata: {name: shop}, spec: {shedule: "0 3 * * *"}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - {apiVersion: example.com/v1, kind: Backup, metadata: {name: shop}, spec: {schedule: "0 3 * * *"}}
