import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Starts a server on loopback for one test, and returns its port. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/** A kubeconfig with a context for each entry of `{ name: { cluster, user } }`. The first is the current one. */
export function kubeconfig(contexts) {
  const entries = Object.entries(contexts);
  return {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': entries[0]?.[0],
    contexts: entries.map(([name]) => ({ name, context: { cluster: name, user: name } })),
    clusters: entries.map(([name, { cluster }]) => ({ name, cluster })),
    users: entries.map(([name, { user = {} }]) => ({ name, user })),
  };
}
