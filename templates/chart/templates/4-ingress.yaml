{{- /* MetalLB inside the guest. The work agent applies what it can and tries the rest again, so one work can hold an operator and its objects. */}}
{{- /* KubeVirt's cloud controller would copy the Service to the hub's load balancer too. It leaves one with a class alone. */}}
{{- /* It shares the ManagedCluster's wave: if the guest is dead, only that one's deletion releases a work's finalizer. The file keeps its name, as every generated path does. */}}
{{- $class := ternary "metallb" "" (eq .Values.platform "KubeVirt") }}
{{- with .Values.guestIngress }}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  name: metallb-ingress
  namespace: {{ toJson $.Values.clusterName }}
  annotations:
    {{- template "hcpfleet.annotations" (list 3 $.Values.deletionPolicy $.Values.prune) }}
spec:
  deleteOption:
    propagationPolicy: Orphan
  workload:
    manifests:
      {{- /* The work agent is not cluster admin. */}}
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata:
          name: metallb-ingress-work
          labels:
            open-cluster-management.io/aggregate-to-work: "true"
        rules:
          - apiGroups: [operators.coreos.com]
            resources: [operatorgroups, subscriptions]
            verbs: [get, list, watch, create, update, patch, delete]
          - apiGroups: [metallb.io]
            resources: [metallbs, ipaddresspools, l2advertisements]
            verbs: [get, list, watch, create, update, patch, delete]
      - apiVersion: v1
        kind: Namespace
        metadata:
          name: metallb-system
      - apiVersion: operators.coreos.com/v1
        kind: OperatorGroup
        metadata:
          name: metallb-operator
          namespace: metallb-system
      - apiVersion: operators.coreos.com/v1alpha1
        kind: Subscription
        metadata:
          name: metallb-operator
          namespace: metallb-system
        spec:
          name: metallb-operator
          channel: stable
          source: {{ with .catalog }}{{ toJson . }}{{ else }}redhat-operators{{ end }}
          sourceNamespace: openshift-marketplace
      - apiVersion: metallb.io/v1beta1
        kind: MetalLB
        metadata:
          name: metallb
          namespace: metallb-system
        {{- with $class }}
        spec:
          loadBalancerClass: {{ . }}
        {{- end }}
      - apiVersion: metallb.io/v1beta1
        kind: IPAddressPool
        metadata:
          name: ingress
          namespace: metallb-system
        spec:
          addresses: {{ toJson .pool }}
          autoAssign: true
      - apiVersion: metallb.io/v1beta1
        kind: L2Advertisement
        metadata:
          name: ingress
          namespace: metallb-system
        spec:
          ipAddressPools: [ingress]
      - apiVersion: v1
        kind: Service
        metadata:
          name: metallb-ingress
          namespace: openshift-ingress
          annotations:
            metallb.io/address-pool: ingress
        spec:
          type: LoadBalancer
          {{- with $class }}
          loadBalancerClass: {{ . }}
          {{- end }}
          {{- /* Pinned, so that the *.apps record can be made ahead. Unlike the annotation, this field has one name in every MetalLB. */}}
          loadBalancerIP: {{ toJson .address }}
          ipFamilies: [{{ ternary "IPv6" "IPv4" (contains ":" .address) }}]
          selector:
            ingresscontroller.operator.openshift.io/deployment-ingresscontroller: default
          ports:
            - {name: http, protocol: TCP, port: 80, targetPort: 80}
            - {name: https, protocol: TCP, port: 443, targetPort: 443}
{{- end }}
