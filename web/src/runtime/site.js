// What the build knows of the site. tools/site/assembly.py writes it into the page.

/** @type {Site} */
export const SITE = {
  ...JSON.parse(document.getElementById("runtime")?.textContent ?? ""),
  scope: new URL(".", document.baseURI).href,
};
