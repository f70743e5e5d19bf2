// The least that a host could do: append a line, sync it, and send each client a 1 KB view.
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { WebSocketServer } from 'ws';

const file = openSync(process.argv[2], 'a');
const cards = Array.from({ length: 45 }, (_, id) => ({ id, letter: 'a' }));
let seq = 0;

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  process.send(server.address().port);
});

server.on('connection', (socket) => {
  socket.send(JSON.stringify({ type: 'greeting' }));
  socket.on('message', (move) => {
    writeSync(file, `${move}\n`);
    fdatasyncSync(file);
    seq++;
    for (const client of server.clients)
      client.send(JSON.stringify({ type: 'update', seq, cards }));
  });
});
