// The fair-play check, on the manual's test vector and on forgeries of it.

package main

import (
	"testing"

	"google.golang.org/protobuf/proto"

	pb "cracker/generated/parlour/v1"
)

func TestOnlyAnHonestRevealPassesTheCheck(t *testing.T) {
	const salt = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
	secret := []int32{0, 0, 4, 2}
	clue := func(exact, misplaced int32) []*pb.LockGuess {
		return []*pb.LockGuess{
			{Digits: []int32{0, 4, 0, 1}, Exact: proto.Int32(exact), Misplaced: proto.Int32(misplaced)}}
	}
	for _, c := range []struct {
		name   string
		salt   string
		digits []int32
		clues  []*pb.LockGuess
		honest bool
	}{
		{"the vector", salt, secret, clue(1, 2), true},
		{"another secret", salt, []int32{0, 0, 4, 3}, nil, false},
		{"a salt that takes in a digit", salt + "302c", secret[1:], nil, false},
		{"a false clue", salt, secret, clue(1, 1), false},
		{"shut to its own secret", salt, secret, []*pb.LockGuess{{Digits: secret}}, false},
	} {
		lock := lockState{
			commitment: "c7ef70f1854bd3b441b7509e848c725050f7ec048a516092b5757d772fac2f4a",
			clues:      c.clues,
		}
		err := lock.check(&pb.LockReveal_Entry{Salt: c.salt, Digits: c.digits})
		if (err == nil) != c.honest {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}
