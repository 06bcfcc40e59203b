labels: {ring: "2"}
workerReplicas: 4
