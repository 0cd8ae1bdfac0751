// Carries a request to `queens play`. The offline page has a module of the same name that uses workers.

/** The server thinks for at most 3 s, so after this long it hangs. */
export const PATIENCE = 6000;

/**
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(request, signal) {
  const response = await fetch("ask", { method: "POST", body: request, signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}
