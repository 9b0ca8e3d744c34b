// Cracker cracks locks and checks each commitment: in the room with the given code, or against one
// of the server's bots if no code is given. It says that it is a program, which keeps it out of
// people's ratings.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand"
	"os"
	"time"

	"google.golang.org/protobuf/proto"

	pb "cracker/generated/parlour/v1"
)

// Reasons for refusing a move that arrived too late. The next view says what to do instead.
var tooLate = map[string]bool{"ROUND_OVER": true, "WRONG_PHASE": true, "NOT_YOUR_TURN": true,
	"ALREADY_DONE": true, "NOBODY_WAITING": true, "MATCH_PAUSED": true}

type cracker struct {
	ctx   context.Context
	rooms pb.RoomServiceClient
	locks map[int32]*lockState // Those of this round, by number.
	moved int64                // The revision of the last move.
}

// takeSeat joins or creates a room, and returns the view from which to start watching it.
func (c *cracker) takeSeat(code string) (*pb.Room, error) {
	if code != "" {
		joined, err := c.rooms.JoinRoom(c.ctx, &pb.JoinRoomRequest{Room: code, Program: true})
		return joined.GetRoom(), err
	}
	lock := &pb.LockConfig{AttemptLimit: proto.Int32(0)} // No limit.
	config := &pb.RoomConfig{PauseSeconds: proto.Int32(0), Game: &pb.RoomConfig_Lock{Lock: lock}}
	made, err := c.rooms.CreateRoom(c.ctx, &pb.CreateRoomRequest{Config: config, Program: true, RequestId: newRequestID()})
	if err == nil {
		_, err = c.rooms.AddBots(c.ctx, &pb.AddBotsRequest{Room: made.Room.Id, RequestId: newRequestID()})
	}
	if err == nil {
		_, err = c.rooms.StartMatch(c.ctx, &pb.StartMatchRequest{Room: made.Room.Id, RequestId: newRequestID()})
	}
	return made.GetRoom(), err
}

// record keeps commitments and clues as they come, and checks the reveal against them.
func (c *cracker) record(event *pb.Event) error {
	number := event.GetLock().GetLock()
	if set := event.GetLock().GetSet(); set != nil {
		if c.locks[number] != nil {
			return fmt.Errorf("the server cheated: lock %d was set twice", number)
		}
		c.locks[number] = &lockState{commitment: set.Commitment}
	}
	if clue := event.GetLock().GetTried().GetGuess(); clue != nil && c.locks[number] != nil {
		c.locks[number].clues = append(c.locks[number].clues, clue)
	}
	for _, reveal := range event.GetRoundEnded().GetLock().GetLocks() {
		if lock := c.locks[reveal.Number]; lock != nil { // A latecomer saw no commitment.
			if err := lock.check(reveal); err != nil {
				return err
			}
			fmt.Printf("Fair play checked: lock %d, with %d clues.\n", reveal.Number, len(lock.clues))
		}
	}
	if event.GetRoundEnded() != nil {
		c.locks = map[int32]*lockState{}
	}
	return nil
}

// act makes the move that the view asks for, if any.
func (c *cracker) act(room *pb.Room) error {
	request := &pb.SubmitMoveRequest{Room: room.Id, Round: &room.Round, RequestId: newRequestID()}
	if move := lockMove(room.GetLock(), room.Config.GetLock(), c.locks[room.GetLock().GetOwnLock()]); move != nil {
		request.Move = &pb.SubmitMoveRequest_Lock{Lock: move}
	} else if move := countdownMove(room.GetCountdown()); move != nil {
		request.Move = &pb.SubmitMoveRequest_Countdown{Countdown: move}
	} else {
		return nil
	}
	reply, err := c.rooms.SubmitMove(c.ctx, request)
	var refused refusal
	if errors.As(err, &refused) && tooLate[refused.reason] {
		fmt.Println(refused)
		return nil
	}
	c.moved = reply.GetRevision()
	return err
}

func (c *cracker) handle(update *pb.WatchRoomResponse) (done bool, err error) {
	for _, event := range update.Events {
		fmt.Println(event.Text)
		if err := c.record(event); err != nil || event.GetMatchEnded() != nil {
			return true, err
		}
	}
	// Act only once the view's events have all arrived, and the view includes the last move.
	room := update.Room
	if room.GetPhase() != pb.RoomPhase_ROOM_PHASE_ROUND || room.Paused ||
		update.Revision < room.Revision || room.Revision < c.moved {
		return false, nil
	}
	return false, c.act(room)
}

func play(code string) error {
	ctx, rooms, err := signIn(fmt.Sprint("Cracker ", 1000+rand.Intn(9000))) // Names are unique within a room.
	if err != nil {
		return err
	}
	c := cracker{ctx: ctx, rooms: rooms, locks: map[int32]*lockState{}}
	room, err := c.takeSeat(code)
	if err != nil {
		return err
	}
	defer rooms.LeaveRoom(ctx, &pb.LeaveRoomRequest{Room: room.Id})
	fmt.Printf("Seated in room %s.\n", room.Code)
	if room.Config.GetNumber() != nil {
		return errors.New("this room plays the number game, which this example cannot play")
	}
	return watch(ctx, rooms, room, c.handle)
}

func main() {
	flag.Usage = func() { fmt.Fprintln(os.Stderr, "Usage: [PARLOUR_SERVER=HOST:PORT] cracker [CODE]") }
	flag.Parse()
	rand.Seed(time.Now().UnixNano()) // Before 1.20, Go does not seed by itself.
	if err := play(flag.Arg(0)); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", serverAddress(), err)
		os.Exit(1)
	}
}
