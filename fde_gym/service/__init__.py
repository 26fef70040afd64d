"""Episodes over HTTP: the server, its client, and the OpenEnv protocol."""
