// See `startFront`. It is a process of its own, because the tests wait for npm synchronously.
const { writeFileSync } = require('node:fs');
const { createServer, request } = require('node:http');
const { buffer } = require('node:stream/consumers');

const [host, port] = process.argv[2].split(':');
const registry = process.argv[3];
const access = {};

createServer(async (incoming, outgoing) => {
  const body = await buffer(incoming);
  const name = decodeURIComponent(incoming.url.slice(1));
  if (incoming.method === 'PUT') {
    access[name] = JSON.parse(body).access;
    writeFileSync('access.json', JSON.stringify(access));
  } else if (name in access && access[name] !== 'public') return outgoing.writeHead(404).end('{}');
  const { method, headers } = incoming;
  request(new URL(incoming.url, registry), { method, headers }, (answer) =>
    answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
  ).end(body);
}).listen(Number(port), host);
