/** How this client and server introduce themselves. */
export const IDENTITY = { name: 'capstan', version: '0.2.0' }
