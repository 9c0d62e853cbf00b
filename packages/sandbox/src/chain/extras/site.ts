/** What an extra is installed with: anvil itself, and a way to mine at the recorded time. */
export interface Site {
  call(method: string, ...params: unknown[]): Promise<unknown>
  mine(): Promise<unknown>
}
