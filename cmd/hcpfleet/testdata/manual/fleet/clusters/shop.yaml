labels: {ring: "2"}
workerReplicas: 3
compute: {cores: 8, memory: 32Gi}
