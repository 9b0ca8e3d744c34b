# docker compose -f deploy/docker/compose.yaml up --build --detach
name: parlour

services:
  server:
    build:
      context: ../..
      dockerfile: deploy/docker/Dockerfile
    image: parlour
    pull_policy: build
    restart: unless-stopped
    ports:
      - "7952:7952" # Open to the network. "127.0.0.1:7952:7952" keeps it to this machine.
    environment:
      # Give settings as variables, not as flags, so that the health check sees them too.
      PARLOUR_PASSWORD: # From your shell, if it is set there.
      PARLOUR_PUBLIC_URL: # Such as http://192.168.1.20:7952. Without it, QR codes have the container's address.
      TZ: # Such as Europe/London. It sets the dates of mark sheets and daily puzzles.
    volumes:
      - games:/var/lib/parlour
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536 # Each connected player takes one descriptor.

volumes:
  games:
