//go:build !js

// Carom-web is the game for a browser. Built for anything else, it serves that build's folder on loopback.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
)

func main() {
	dir := flag.String("dir", "dist/web", "the folder that \"make web\" built")
	port := flag.Int("port", 8080, "the port to listen on; 0 takes any free one")
	flag.Parse()
	log.SetFlags(0)

	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
	if err != nil {
		log.Fatalf("%v\nChoose another port: make serve PORT=8081", err)
	}
	fmt.Printf("Carom is at http://%s/ until you press Ctrl+C.\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(*dir))))
}
