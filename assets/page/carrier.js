// The requests that carry sound. Another tab of this device is another page, and takes the sound over.
const PAGE = Math.random().toString(36).slice(2);
const OVER = [403, 404, 410];

export const soundPath = (path) => `sound${path}?page=${PAGE}`;

/** Resolves to the answer's text, or to why there is none. `over` says that asking again is no use. */
export async function carry(address, body, patience) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const response = await fetch(address, { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body, signal: controller.signal });
    const text = await response.text();
    return response.ok ? { text } : { trouble: text || "The narrator refused the sound.", over: OVER.includes(response.status) };
  } catch {
    return { trouble: "The narrator cannot be reached." };
  } finally {
    clearTimeout(timer);
  }
}
