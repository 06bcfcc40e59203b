node-1: {mac: "b4:96:91:00:00:01", bmc: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1", address: 192.168.20.101, labels: {tenant: assembly}}
node-2: {mac: "b4:96:91:00:00:02", bmc: "redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1", address: 192.168.20.102, labels: {tenant: assembly}}
node-3: {mac: "b4:96:91:00:00:03", bmc: "redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1", address: 192.168.20.103, labels: {tenant: assembly}}
node-4: {mac: "b4:96:91:00:00:04", bmc: "redfish-virtualmedia://10.9.0.4/redfish/v1/Systems/1", address: 192.168.20.104, labels: {tenant: quality}}
node-5: {mac: "b4:96:91:00:00:05", bmc: "redfish-virtualmedia://10.9.0.5/redfish/v1/Systems/1", address: 192.168.20.105, labels: {tenant: quality}}
node-6: {mac: "b4:96:91:00:00:06", bmc: "redfish-virtualmedia://10.9.0.6/redfish/v1/Systems/1", address: 192.168.20.106, labels: {tenant: quality}}
