package launch

import (
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
)

var testDevice = driver.Info{ID: "emu:sm_90", MaxBlockThreads: 1024}

func TestChooseBlock(t *testing.T) {
	for _, test := range []struct {
		threads driver.Dim
		kernel  driver.Signature
		want    driver.Dim
	}{
		{driver.Dim{4096, 1, 1}, driver.Signature{}, driver.Dim{256, 1, 1}},
		{driver.Dim{355, 1, 1}, driver.Signature{}, driver.Dim{71, 1, 1}},
		{driver.Dim{1009, 1, 1}, driver.Signature{}, driver.Dim{1, 1, 1}},
		{driver.Dim{8, 12, 6}, driver.Signature{}, driver.Dim{8, 12, 2}},
		{driver.Dim{1, 1, 256}, driver.Signature{}, driver.Dim{1, 1, 64}},
		{driver.Dim{100, 1, 1}, driver.Signature{MaxBlockThreads: 32}, driver.Dim{25, 1, 1}},
		{driver.Dim{1024, 2, 1}, driver.Signature{RequiredBlock: driver.Dim{512, 2, 1}}, driver.Dim{512, 2, 1}},
	} {
		if got := ChooseBlock(test.threads, test.kernel, testDevice); got != test.want {
			t.Errorf("%v threads of %+v: got %v, want %v", test.threads, test.kernel, got, test.want)
		}
	}
}

func TestCheck(t *testing.T) {
	var (
		word    = driver.Param{Size: 4}
		long    = driver.Param{Size: 8}
		global  = driver.Param{Kind: driver.ParamGlobal, Size: 8}
		shared  = driver.Param{Kind: driver.ParamShared, Size: 8}
		buffer  = Arg{Kind: Buffer, Size: 4}
		null    = Arg{Kind: Scalar, Size: 8, Data: make([]byte, 8)}
		nonNull = Arg{Kind: Scalar, Size: 8, Data: []byte("12345678")}
	)
	for _, test := range []struct {
		params []driver.Param
		args   []Arg
		want   string
	}{
		{[]driver.Param{long, long, global, global, shared}, []Arg{buffer, nonNull, buffer, null, {Kind: Local}}, ""},
		{[]driver.Param{word, global}, nil, "kernel k takes 2 arguments (a scalar of 4 bytes, a buffer), not 0"},
		{[]driver.Param{word}, []Arg{null}, "args[0] is a scalar of 8 bytes, but kernel k takes a scalar of 4 bytes there"},
		{[]driver.Param{word}, []Arg{buffer}, "args[0] is a buffer, but kernel k takes a scalar of 4 bytes there"},
		{[]driver.Param{global}, []Arg{nonNull}, "args[0] is a scalar of 8 bytes, but kernel k takes a buffer there"},
		{[]driver.Param{shared}, []Arg{buffer}, "args[0] is a buffer, but kernel k takes local memory there"},
	} {
		got := ""
		request := Request{Block: driver.Dim{1, 1, 1}, Args: test.args}
		if err := check(request, driver.Signature{Name: "k", Params: test.params}, testDevice); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestCheckBlock(t *testing.T) {
	for want, kernel := range map[string]driver.Signature{
		"requires blocks of [64 1 1] threads, not [32 33 1]": {RequiredBlock: driver.Dim{64, 1, 1}},
		"allows 128 on emu:sm_90":                            {MaxBlockThreads: 128},
		"allows 1024 on emu:sm_90":                           {},
	} {
		if err := checkBlock(driver.Dim{32, 33, 1}, kernel, testDevice); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
