// Tracks one lock's clues, to choose the next combination and to check that the server played fair.

package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	pb "cracker/generated/parlour/v1"
)

type lockState struct {
	commitment string // As it was published before any clue.
	clues      []*pb.LockGuess
	candidate  []int32 // Every combination before this one is ruled out.
}

// agrees tells whether a lock with this secret would have given the clue.
func agrees(secret []int32, clue *pb.LockGuess) bool {
	if len(secret) != len(clue.Digits) {
		return !clue.Opened
	}
	var exact, shared int32
	var unmatched [256]int8
	for _, digit := range secret {
		unmatched[byte(digit)]++
	}
	for i, digit := range clue.Digits {
		if digit == secret[i] {
			exact++
		}
		if unmatched[byte(digit)] > 0 {
			unmatched[byte(digit)]--
			shared++
		}
	}
	if clue.Opened != (int(exact) == len(secret)) {
		return false
	}
	return clue.Exact == nil || (exact == *clue.Exact && shared-exact == clue.GetMisplaced())
}

func (n *lockState) fits(secret []int32) bool {
	for _, clue := range n.clues {
		if !agrees(secret, clue) {
			return false
		}
	}
	return true
}

func repeats(digits []int32) bool {
	for i, digit := range digits {
		for _, earlier := range digits[:i] {
			if earlier == digit {
				return true
			}
		}
	}
	return false
}

// next counts up to the first combination that fits every clue. It gives nil if there is none
// within ten million, so a huge lock is given up.
func (n *lockState) next(config *pb.LockConfig) []int32 {
	if n.candidate == nil {
		n.candidate = make([]int32, config.GetDigits())
	}
	for step := 0; step < 10_000_000; step++ {
		if !(config.Distinct && repeats(n.candidate)) && n.fits(n.candidate) {
			return n.candidate
		}
		for i := len(n.candidate) - 1; i >= 0; i-- {
			if n.candidate[i] = (n.candidate[i] + 1) % config.GetSymbols(); n.candidate[i] != 0 {
				break
			}
		}
	}
	return nil
}

// check fails unless the revealed secret is the one committed to, and every clue was true of it.
func (n *lockState) check(reveal *pb.LockReveal_Entry) error {
	salt, err := hex.DecodeString(reveal.Salt)
	if err != nil || len(salt) != 32 { // A longer salt could hide the secret's first digits.
		return fmt.Errorf("the server cheated: the salt of lock %d is not 32 bytes", reveal.Number)
	}
	digits := make([]string, len(reveal.Digits))
	for i, digit := range reveal.Digits {
		digits[i] = strconv.Itoa(int(digit))
	}
	secret := strings.Join(digits, ",")
	if sum := sha256.Sum256(append(salt, secret...)); hex.EncodeToString(sum[:]) != n.commitment {
		return fmt.Errorf("the server cheated: %s does not match its commitment", secret)
	}
	if !n.fits(reveal.Digits) {
		return fmt.Errorf("the server cheated: a clue was not true of %s", secret)
	}
	return nil
}
