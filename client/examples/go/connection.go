// The connection to a Parlour server: a token, calls that retry, and a stream that resumes.

package main

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	pb "cracker/generated/parlour/v1"
)

const retries = 30 // A second apart, which outlasts a restart of the server.

// A refusal is a call that the server rejected, with a stable reason such as ROUND_OVER.
type refusal struct{ reason, message string }

func (r refusal) Error() string { return r.reason + ": " + r.message }

func explain(err error, trailer metadata.MD) error {
	if reasons := trailer.Get("parlour-reason"); err != nil && len(reasons) > 0 {
		return refusal{reasons[0], status.Convert(err).Message()}
	}
	return err
}

func isTransient(err error) bool {
	code := status.Code(err)
	return code == codes.Unavailable || code == codes.DeadlineExceeded || code == codes.Canceled
}

func serverAddress() string {
	server := os.Getenv("PARLOUR_SERVER")
	if server == "" {
		server = "localhost"
	}
	if _, _, err := net.SplitHostPort(server); err != nil {
		return server + ":7952"
	}
	return server
}

func newRequestID() string {
	var id [16]byte
	if _, err := rand.Read(id[:]); err != nil {
		panic(err)
	}
	return hex.EncodeToString(id[:])
}

// retry sends the same request, and so the same request id, until the server answers.
// Before sign-in it does not retry, since the address may be wrong.
func retry(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn,
	invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	_, signedIn := metadata.FromOutgoingContext(ctx)
	for failures := 0; ; failures++ {
		var trailer metadata.MD
		limited, cancel := context.WithTimeout(ctx, 10*time.Second)
		err := invoke(limited, method, request, reply, conn, append(options, grpc.Trailer(&trailer))...)
		cancel()
		if !signedIn || !isTransient(err) || failures == retries {
			return explain(err, trailer)
		}
		time.Sleep(time.Second)
	}
}

// signIn creates a player. The returned context carries the token.
func signIn(name string) (context.Context, pb.RoomServiceClient, error) {
	// Dial and WithInsecure are deprecated, but Debian 12's gRPC lacks their replacements.
	conn, err := grpc.Dial(serverAddress(), grpc.WithInsecure(), grpc.WithNoProxy(),
		grpc.WithUnaryInterceptor(retry))
	if err != nil {
		return nil, nil, err
	}
	ctx := context.Background()
	player, err := pb.NewPlayerServiceClient(conn).CreatePlayer(ctx,
		&pb.CreatePlayerRequest{Name: name, ServerPassword: os.Getenv("PARLOUR_PASSWORD")})
	if err != nil {
		return nil, nil, err
	}
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+player.Token)
	return ctx, pb.NewRoomServiceClient(conn), nil
}

// watch calls handle once for each update after the given view, reconnecting if the stream breaks,
// until handle reports done or fails.
func watch(ctx context.Context, rooms pb.RoomServiceClient, from *pb.Room,
	handle func(*pb.WatchRoomResponse) (done bool, err error)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	revision := from.Revision
	for failures := 0; ; failures++ {
		var trailer metadata.MD
		stream, err := rooms.WatchRoom(ctx, &pb.WatchRoomRequest{Room: from.Id, AfterRevision: &revision})
		for err == nil {
			var update *pb.WatchRoomResponse
			if update, err = stream.Recv(); err != nil {
				trailer = stream.Trailer()
				break
			}
			failures, revision = 0, update.Revision
			if done, err := handle(update); done || err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("room %s closed before the match ended", from.Code)
		}
		if !isTransient(err) || failures == retries {
			return explain(err, trailer)
		}
		time.Sleep(time.Second)
	}
}
