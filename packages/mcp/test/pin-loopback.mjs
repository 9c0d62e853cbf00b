// Preloaded into third-party servers that would listen on every interface. It reports the port on stdout.
import { Server } from 'node:net'

const { listen } = Server.prototype
Server.prototype.listen = function (port, ...rest) {
  this.once('listening', () => console.log(`pinned ${this.address().address}:${this.address().port}`))
  return listen.call(this, Number(port), '127.0.0.1', ...rest.filter((value) => typeof value === 'function'))
}
