labels: {ring: "1"}
workerReplicas: 2
