# Neo4j for graphwsd, reachable from this computer only.
#
#   export NEO4J_PASSWORD=...    # 8 characters or more, without a slash
#   docker compose up -d --wait
#   graphwsd load                # then open http://127.0.0.1:7474
#
# With `--profile explorer` it runs `graphwsd serve` too; see docs/server.md.
services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    ports:
      - 127.0.0.1:7474:7474 # Browser
      - 127.0.0.1:7687:7687 # Bolt
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it to a password of at least 8 characters}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 512m
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474"]
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 90s

  graphwsd:
    profiles: [explorer]
    build: .
    restart: unless-stopped
    depends_on:
      neo4j:
        condition: service_healthy
    ports:
      - 127.0.0.1:8000:8000
    environment:
      GRAPHWSD_TOKEN: ${GRAPHWSD_TOKEN:-} # other containers can reach it, so it needs one
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
    volumes:
      - graphwsd-home:/data

volumes:
  graphwsd-home:
  neo4j-data:
