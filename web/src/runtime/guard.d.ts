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
  /** Restart the stall timer, and hide the "Loading has stalled" card if it shows. */
  noteProgress(): void;
  /** The URLs of the modules being imported. The guard checks on them if loading goes quiet. */
  imports: string[];
  /** Set the one listener that hears of a failure, even an earlier one. */
  whenFailed(listener: () => void): void;
}

interface Window {
  blockyardGuard: Guard;
}
