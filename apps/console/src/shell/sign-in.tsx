import { getToken, setToken } from '../api/token.ts'

/** Asks for the token, when the link had none or the server has made a new one. */
export function SignIn() {
  function submit(event: SubmitEvent) {
    event.preventDefault()
    setToken(`${new FormData(event.currentTarget as HTMLFormElement).get('token')}`.trim())
    location.reload()
  }

  return (
    <main class="gate">
      <form class="card stack" onSubmit={submit}>
        <img src="icon.svg" alt="" width={40} height={40} />
        <h1>Open the link from your terminal</h1>
        <p class="muted">
          <code>capstan serve</code> prints a link that carries a token. Open it, or paste it here.
        </p>
        {getToken() && (
          <p class="notice warn" role="alert">
            The server refused this tab's token. It makes a new one each time it starts, unless it is given one.
          </p>
        )}
        <label class="field">
          <span>Link or token</span>
          <input name="token" type="password" autocomplete="off" required />
        </label>
        <button type="submit" class="button primary">
          Continue
        </button>
      </form>
    </main>
  )
}
