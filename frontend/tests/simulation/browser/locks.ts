import type { Page } from "./page.ts";

interface Claim {
  name: string;
  page: Page;
  grant(): void;
  reject(error: unknown): void;
}

type Work = (lock: object | null) => unknown;

/** One device's Web Locks. All are exclusive. */
export class Locks {
  /** For each name, the first claim holds the lock and the rest wait. */
  #claims: Claim[] = [];

  request(page: Page, name: string, options: LockOptions, work: Work): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const { signal, steal, ifAvailable } = options;
      signal?.throwIfAborted();
      const holder = this.#holder(name);
      if (holder && ifAvailable) return page.soon(() => resolve(work(null)));
      let isGranted = false;
      const run = async () => {
        isGranted = true;
        if (this.#holder(name) === claim) return work({ name, mode: "exclusive" });
      };
      const claim: Claim = {
        name,
        page,
        reject,
        grant: () =>
          page.soon(() =>
            run()
              .finally(() => this.#drop((other) => other === claim))
              .then(resolve, reject),
          ),
      };
      signal?.addEventListener("abort", () => {
        if (isGranted) return;
        this.#drop((other) => other === claim);
        reject(signal.reason);
      });
      if (holder && steal) {
        this.#claims[this.#claims.indexOf(holder)] = claim;
        holder.page.soon(() => holder.reject(new DOMException("Stolen.", "AbortError")));
      } else {
        this.#claims.push(claim);
      }
      if (this.#holder(name) === claim) claim.grant();
    });
  }

  isHeldBy(page: Page): boolean {
    return this.#claims.some((claim) => claim.page === page && this.#holder(claim.name) === claim);
  }

  releaseAll(page: Page): void {
    this.#drop((claim) => claim.page === page);
  }

  #holder(name: string): Claim | undefined {
    return this.#claims.find((claim) => claim.name === name);
  }

  #drop(isDropped: (claim: Claim) => boolean): void {
    const holders = () => this.#claims.filter((claim) => this.#holder(claim.name) === claim);
    const before = holders();
    this.#claims = this.#claims.filter((claim) => !isDropped(claim));
    for (const claim of holders()) if (!before.includes(claim)) claim.grant();
  }
}
