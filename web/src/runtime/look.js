// Applies the theme and reduced motion. It is inlined, so that they hold from the first paint.
// data-theme and data-motion are the player's choices, which Python sets once it runs. This script
// combines them with the system's into data-dark and data-calm, which the styles follow.
{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const apply = () => {
    const { theme, motion } = root.dataset;
    const isDark = theme === "dark" || (theme !== "light" && dark.matches);
    root.toggleAttribute("data-dark", isDark);
    root.toggleAttribute("data-calm", motion === "reduced" || (motion !== "full" && calm.matches));
    document.querySelectorAll("[name=theme-color]").forEach((meta) => {
      meta.setAttribute("media", (meta.id === "bar-dark") === isDark ? "all" : "not all");
    });
  };
  try {
    const { theme, motion } = JSON.parse(localStorage["blockyard:settings"]).values;
    root.dataset.theme = ["", "light", "dark"][theme] ?? "";
    root.dataset.motion = ["", "full", "reduced"][motion] ?? "";
  } catch {} // the settings are missing or cannot be read, so follow the system
  apply();
  // Neither the start page nor the loading bar may flash by on the way to a game.
  if (location.hash) root.dataset.opening = "unknown";
  if (navigator.serviceWorker?.controller) root.dataset.start = "snapshot";
  dark.onchange = calm.onchange = apply;
  new MutationObserver(apply).observe(root, { attributeFilter: ["data-theme", "data-motion"] });
}
