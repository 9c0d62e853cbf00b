import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'

/** A loopback relay to a test's Postgres that can break the connection around the next statement with some text. */
export async function lossyProxy(url: string) {
  const target = new URL(url)
  const port = Number(target.port)
  let fault: { text: string; lose: 'request' | 'reply' } | undefined
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1')
    let mute = false
    const cut = () => [client, upstream].map((socket) => socket.destroy())
    for (const socket of [client, upstream]) socket.on('error', cut).on('close', cut)
    upstream.on('data', (data) => (mute ? cut() : client.write(data)))
    client.on('data', (data) => {
      const hit = fault && data.includes(fault.text) ? fault.lose : undefined
      if (hit) fault = undefined
      if (hit === 'request') return void cut()
      mute ||= hit === 'reply'
      upstream.write(data)
    })
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  target.port = String((server.address() as AddressInfo).port)
  return {
    url: target.href,
    lose(lose: 'request' | 'reply', text: string) {
      fault = { text, lose }
    },
    armed: () => fault !== undefined,
    close: () => server.close(),
  }
}
