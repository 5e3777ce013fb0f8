import { identity } from "../store/identity.ts";
import { forgetIdentity } from "./left-games.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * Signs out on this device at once, in every tab. The cookie makes the server end that account's
 * session at the first request that reaches it: see accounts/pending_sign_out.py.
 */
export async function signOut(accountId = identity.value.id): Promise<void> {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no Cookie Store API.
  document.cookie = `signed_out=${accountId}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  await forgetIdentity(accountId);
}
