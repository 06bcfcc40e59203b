package generator_test

import (
	"bytes"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/generator"
)

func ExampleResult_Files() {
	folder := fstest.MapFS{
		"fleet.yaml":         {Data: []byte("apiVersion: hcpfleet/v1\nrepo: {url: 'https://git.example.com/fleet.git'}\n")},
		"clusters/shop.yaml": {Data: []byte("ocpVersion: 4.20.22\ncompute: {memory: 6Gi}\n")},
	}
	result, err := generator.Build(folder, generator.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range result.Findings {
		fmt.Println(finding)
	}
	fmt.Println(bytes.Contains(result.Files()["generated/manifests/shop.yaml"], []byte(`memory: "6Gi"`)))

	folder["clusters/shop.yaml"].Data = []byte("ocpVersion: 4.20.22\ncompute: {diskSize: 6Gi}\n")
	if result, err = generator.Build(folder, generator.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(result.Files()), "files beside an error")
	// Output:
	// clusters/shop.yaml:2:19: warning: "6Gi" of memory leaves little room on a node beside OpenShift's own pods [low-memory]
	// true
	// 0 files beside an error
}
