import { t } from "@lingui/core/macro";
import { accountPath } from "../../browser/page.ts";
import { BadSeed } from "../../engine/seeds.ts";
import { UnknownVariant } from "../../engine/variants.ts";
import { seedProblemText } from "../../locale/seed-problems.ts";
import { identity } from "../../store/identity.ts";
import { isRefused, Refused, ServerFault } from "../../sync/http.ts";
import { ProblemPage } from "./problem-page.tsx";

export function errorMessage(
  error: unknown,
  needsConnection = t`This needs a connection.`,
): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof BadSeed) return seedProblemText(error.problem);
  if (error instanceof UnknownVariant)
    return t`There is no game called ${{ name: error.message }}.`;
  const serverFault = t`The server has a fault just now. Try again in a moment.`;
  return error instanceof ServerFault ? serverFault : needsConnection;
}

export const ErrorPage = ({ error }: { error: unknown }) => (
  <ProblemPage message={errorMessage(error)}>
    {isRefused(error, "not_found") && !identity.value.name && (
      <a class="button" href={accountPath("login")}>
        {t`Sign in`}
      </a>
    )}
  </ProblemPage>
);
