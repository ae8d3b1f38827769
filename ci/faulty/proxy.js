// A proxy on loopback that stands before a node, and lets a fault change what passes through.
// @ts-check
"use strict";
const { once } = require("node:events");
const http = require("node:http");
const { buffer } = require("node:stream/consumers");

/** @typedef {{method: string, path: string, headers: http.IncomingHttpHeaders, body: string}} Request */
/** @typedef {{status: number, headers: http.IncomingHttpHeaders, body: string}} Reply */
/** @typedef {(request: Request) => Promise<Reply>} Forward */
/** @typedef {(request: Request, forward: Forward) => Promise<Reply>} Handler */

/**
 * A body may have been changed, so its framing is worked out again.
 * @param {Request | Reply} message
 * @returns {http.OutgoingHttpHeaders}
 */
function framed({ headers, body }) {
  const kept = Object.entries(headers).filter(([name, value]) => name !== "transfer-encoding" && value !== undefined);
  return { ...Object.fromEntries(kept), "content-length": Buffer.byteLength(body) };
}

/**
 * @param {string} upstream
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function send(upstream, request) {
  const options = { method: request.method, path: request.path, headers: framed(request), agent: false };
  const [reply] = await once(http.request(upstream, options).end(request.body), "response");
  return { status: reply.statusCode, headers: reply.headers, body: String(await buffer(reply)) };
}

/**
 * Serves `handler` while `work` runs.
 * @template T
 * @param {string} upstream
 * @param {Handler} handler
 * @param {(url: string) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function behindProxy(upstream, handler, work) {
  const server = http.createServer(async (incoming, outgoing) => {
    const { method = "GET", url: path = "/", headers } = incoming;
    try {
      const request = { method, path, headers, body: String(await buffer(incoming)) };
      const reply = await handler(request, (changed) => send(upstream, changed));
      outgoing.writeHead(reply.status, framed(reply)).end(reply.body);
    } catch (error) {
      // With no answer the row is Unknown, so a broken proxy is never taken for a caught fault.
      console.error(`proxy: ${method} ${path}: ${error}`);
      outgoing.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return work(`http://127.0.0.1:${port}`).finally(() => server.close());
}

module.exports = { behindProxy };
