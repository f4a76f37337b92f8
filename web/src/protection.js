// Asks the browser not to erase the site's storage, and offers to install the site as an app.

/** @type {(Event & { prompt?: () => void }) | null} Only Chromium lets a page offer it. */
let installPrompt = null;

export function listenToInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
  });
  // Chromium grants an installed app what it has refused to a tab.
  addEventListener("appinstalled", () => navigator.storage.persist());
}

/** @param {Post} post */
export async function protectStorage(post) {
  // Plain http has no such call.
  const granted = (await navigator.storage?.persist().catch(() => false)) ?? false;
  post("protection", { granted, install_by: wayToInstall() });
}

export function install() {
  installPrompt?.prompt?.();
  installPrompt = null;
}

function wayToInstall() {
  if (matchMedia("(display-mode: standalone)").matches) return "";
  // An iPad calls itself a Macintosh.
  const { userAgent, maxTouchPoints } = navigator;
  if (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints)) {
    return "home_screen";
  }
  return installPrompt ? "prompt" : "";
}
