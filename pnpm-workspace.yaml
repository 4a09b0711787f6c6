packages:
  - packages/*
  - tests
  - bench

overrides:
  # An optional transport that is fetched from GitHub, which breaks an install with registry access only.
  "colyseus>@colyseus/uwebsockets-transport": "-"

allowBuilds:
  msgpackr-extract: true
