// Lets background work wait while a game with a clock is being played.

/**
 * Resolves once a game with a clock is being played (true), or is not (false).
 * @type {(wanted: boolean) => Promise<void>}
 */
export function whenOnTheClock(wanted) {
  const root = document.documentElement;
  return new Promise((resolve) => {
    const look = () => {
      if (root.hasAttribute("data-on-the-clock") !== wanted) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(root, { attributes: true });
    look();
  });
}
