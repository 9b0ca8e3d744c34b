// Chooses the move that a view asks for.

package main

import (
	"fmt"
	"math/rand"

	pb "cracker/generated/parlour/v1"
)

// lockMove gives nil if there is nothing to do.
func lockMove(view *pb.LockView, config *pb.LockConfig, own *lockState) *pb.LockMove {
	switch {
	case view.GetTask() == pb.LockTask_LOCK_TASK_CHOOSE:
		return &pb.LockMove{Action: &pb.LockMove_Choose{Choose: randomCombination(config)}}
	case len(view.GetWaiting()) > 0:
		return &pb.LockMove{Action: &pb.LockMove_Allow_{Allow: &pb.LockMove_Allow{}}}
	case view.GetTask() != pb.LockTask_LOCK_TASK_CRACK || own == nil:
		return nil
	}
	if digits := own.next(config); digits != nil && !config.KeypadOnly {
		return &pb.LockMove{Action: &pb.LockMove_Attempt{Attempt: &pb.Combination{Digits: digits}}}
	}
	return &pb.LockMove{Action: &pb.LockMove_GiveUp_{GiveUp: &pb.LockMove_GiveUp{}}}
}

func randomCombination(config *pb.LockConfig) *pb.Combination {
	var digits []int32
	for len(digits) < int(config.GetDigits()) {
		if longer := append(digits, rand.Int31n(config.GetSymbols())); !config.Distinct || !repeats(longer) {
			digits = longer
		}
	}
	return &pb.Combination{Digits: digits}
}

// countdownMove offers the sum of the tiles, so that a Countdown room never waits for this bot.
func countdownMove(view *pb.CountdownView) *pb.CountdownMove {
	sum, working := int32(0), ""
	for _, tile := range view.GetTiles() {
		if working != "" {
			working += " + "
		}
		sum, working = sum+tile, working+fmt.Sprint(tile)
	}
	switch view.GetTask() {
	case pb.CountdownTask_COUNTDOWN_TASK_PICK:
		return &pb.CountdownMove{Action: &pb.CountdownMove_PickLarge{PickLarge: 4}}
	case pb.CountdownTask_COUNTDOWN_TASK_DECLARE:
		return &pb.CountdownMove{Action: &pb.CountdownMove_Declare{Declare: sum}}
	case pb.CountdownTask_COUNTDOWN_TASK_ANSWER:
		if view.Answer == nil {
			return &pb.CountdownMove{Action: &pb.CountdownMove_Answer{Answer: working}}
		}
		return &pb.CountdownMove{Action: &pb.CountdownMove_PassTurn{PassTurn: &pb.CountdownMove_Pass{}}}
	}
	return nil
}
