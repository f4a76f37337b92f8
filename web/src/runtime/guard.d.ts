/** The ways in which loading can fail. guard.js has the words for each. */
type Problem = "file" | "browser" | "download" | "stall" | "type" | "start";

interface Failure {
  title: string;
  advice: string;
  /** The label of the button that reloads the page, where that can help. */
  button?: string;
}

interface Guard {
  /** Show the failure card. Only the first call does, and only that returns true. */
  show(failure: Failure, report?: string): boolean;
  /** Show the card for a loading problem, unless the page is already ready. */
  fail(problem: Problem, report?: string): void;
  /** Start the wait for a stall afresh, and take back the card that reported one. */
  noteProgress(): void;
  /** The URLs of the modules asked for, whose progress only the guard can find out. */
  imports: string[];
  /** Set the one listener that hears of a failure, even an earlier one. */
  whenFailed(listener: () => void): void;
}

interface Window {
  blockyardGuard: Guard;
}
