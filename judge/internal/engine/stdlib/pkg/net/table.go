// Package net offers the addresses and errors of Go's own net, and a network in
// memory on which a program can reach only its own listeners. The network is
// interpreted, and nothing that is bound opens a socket or looks up a name.
package net

import (
	"net"
	"os"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

//bind:only Addr Conn Error Listener AddrError DNSError OpError ParseError UnknownNetworkError ErrClosed
//bind:only IP IPMask IPNet IPv4* IPv6* CIDRMask ParseCIDR ParseIP HardwareAddr ParseMAC TCPAddr JoinHostPort SplitHostPort
//bind:omit TCPAddr.AddrPort Dialer.DialIP Dialer.DialTCP Dialer.DialUDP Dialer.DialUnix Dialer.MultipathTCP Dialer.SetMultipathTCP
//bind:omit IPv4all* IPv6*all*

func table(bind.Runtime) bind.Table {
	vars := map[string]func() any{}
	for _, name := range []string{"IPv4bcast", "IPv4zero", "IPv6loopback", "IPv6unspecified", "IPv6zero"} {
		vars[name] = func() any { return slices.Clone(*symbol(name).(*net.IP)) } // a run can write to it
	}
	return bind.Table{
		Funcs: map[string]any{
			"resolve": resolve,
			"inUse":   func() error { return os.NewSyscallError("bind", syscall.EADDRINUSE) },
			"foreign": func() error { return os.NewSyscallError("bind", syscall.EADDRNOTAVAIL) },
			"refused": func() error { return os.NewSyscallError("connect", syscall.ECONNREFUSED) },
			"broken":  func() error { return os.NewSyscallError("write", syscall.EPIPE) },
			"expired": func() error { return os.ErrDeadlineExceeded },
		},
		Vars: vars,
	}
}

// resolve knows one name, localhost. With no host, the address has no IP.
func resolve(network, address string) (*net.TCPAddr, error) {
	if network != "tcp" && network != "tcp4" && network != "tcp6" {
		return nil, net.UnknownNetworkError(network)
	}
	host, service, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	port, named := map[string]int{"": 0, "http": 80, "https": 443}[service]
	if !named {
		if port, err = strconv.Atoi(service); err != nil {
			return nil, &net.DNSError{Err: "unknown port", Name: "tcp/" + service, IsNotFound: true}
		}
	}
	if port < 0 || port > 65535 {
		return nil, &net.AddrError{Err: "invalid port", Addr: service}
	}
	if host == "localhost" {
		host = "127.0.0.1"
	}
	ip := net.ParseIP(host)
	if ip == nil && host != "" {
		return nil, &net.DNSError{Err: "no such host", Name: host, IsNotFound: true}
	}
	return &net.TCPAddr{IP: ip, Port: port}, nil
}
