# From this folder: docker compose up --detach
services:
  parlour:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    restart: unless-stopped
    ports:
      - "8080:8080"
    environment:
      # The address that players open. Invitations and QR codes are made from it.
      PARLOUR_PUBLIC_URL: http://localhost:8080
      PARLOUR_TIME_ZONE: UTC
    volumes:
      - data:/data

volumes:
  data:
