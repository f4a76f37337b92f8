/** The ways in which the page can fail. web/page/failures.html has a card for each. */
type Problem = "file" | "browser" | "download" | "stall" | "type" | "start" | "crash";

interface Guard {
  /** Show the failure card. Only the first call does, and only that returns true. */
  show(problem: Problem, report?: string): boolean;
  /** Show the card for a loading problem, unless the page is already ready. */
  fail(problem: Problem, report?: string): void;
  /** Restart the stall timer, and hide the card for a stall if it shows. */
  noteProgress(): void;
  /** The URLs of the modules being imported. The guard checks on them if loading goes quiet. */
  imports: string[];
  /** Set the one listener that hears of a failure, even an earlier one. */
  whenFailed(listener: () => void): void;
}

interface Window {
  blockyardGuard: Guard;
}
