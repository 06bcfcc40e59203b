apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
  resourceVersion: "7"
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: false
      storage: false
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
      schema:
        openAPIV3Schema:
          type: object
          description: A widget.
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            status:
              type: object
              required: [replicas]
              properties:
                replicas: {type: integer}
            spec:
              type: object
              required: [shape, size]
              x-kubernetes-validations:
                - rule: self.shape != 'Round' || has(self.radius)
                  message: a round widget needs a radius
              properties:
                description: {type: string, description: Free text., maxLength: 20}
                shape:
                  type: string
                  enum: [Round, Square]
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: shape is immutable}
                size: {type: string, default: small, pattern: "^[a-z]+$"}
                radius: {type: integer, minimum: 1}
                replicas: {type: integer}
                port:
                  x-kubernetes-int-or-string: true
                  anyOf: [{type: integer}, {type: string}]
                notes:
                  type: object
                  additionalProperties:
                    type: string
                    x-kubernetes-validations:
                      - {rule: "self != 'secret'", message: must not be secret}
                free:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                parts:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      weight:
                        type: integer
                        x-kubernetes-validations:
                          - {rule: self >= oldSelf, message: parts only grow}
                          - {rule: self < 100, message: is too heavy}
status:
  storedVersions: [v1]
