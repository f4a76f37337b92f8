// Inlined, so that the theme and motion hold from the first paint. Once Python runs, it sets
// data-theme and data-motion. The styles follow data-dark and data-calm.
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
  } catch {} // absent, damaged or forbidden: follow the system
  apply();
  // Neither the start page nor the loading bar may flash by on the way to a game.
  if (location.hash) root.dataset.opening = "unknown";
  if (navigator.serviceWorker?.controller) root.dataset.start = "snapshot";
  dark.onchange = calm.onchange = apply;
  new MutationObserver(apply).observe(root, { attributeFilter: ["data-theme", "data-motion"] });
}
