import { accountPath } from "../../browser/page.ts";
import { BadSeed } from "../../engine/seeds.ts";
import { identity } from "../../store/identity.ts";
import { isRefused, Refused, ServerFault } from "../../sync/api.ts";

export function errorMessage(error: unknown, needsConnection = "This needs a connection."): string {
  const isForPlayers = [BadSeed, Refused, RangeError].some((kind) => error instanceof kind);
  if (isForPlayers) return (error as Error).message;
  const serverFault = "The server has a fault just now. Try again in a moment.";
  return error instanceof ServerFault ? serverFault : needsConnection;
}

export const ErrorPage = ({ error }: { error: unknown }) => (
  <div class="page narrow">
    <h1>Misdeal</h1>
    <p class="lede">{errorMessage(error)}</p>
    <p class="actions">
      <a class="button primary" href="/">
        Back to the table
      </a>
      {isRefused(error, "not_found") && !identity.value.name && (
        <a class="button" href={accountPath("login")}>
          Sign in
        </a>
      )}
    </p>
  </div>
);
