// Watches the page until it is ready, and shows a card from failures.html if it goes wrong.
// It is inlined and written in ES5, so it works when nothing else loads or even parses.

(function () {
  var PATIENCE_SECONDS = 30;
  var WATCH_AFTER_SECONDS = 5;

  var hasFailed = false;
  var quietSeconds = 0;
  /** @type {Record<string, boolean>} */
  var isWatched = {};
  var onFailure = function () {};

  function isReady() {
    return document.documentElement.hasAttribute("data-ready");
  }

  /** Test three features that came with the browser versions that Pyodide needs. */
  function isBrowserRecent() {
    try {
      new RegExp("(?<=a)b");
      return "Tag" in WebAssembly && "roundRect" in CanvasRenderingContext2D.prototype;
    } catch (_error) {
      return false;
    }
  }

  /**
   * Unlike DOMContentLoaded, this does not wait for a script that may never come.
   * @param {() => void} action
   */
  function whenParsed(action) {
    if (document.readyState !== "loading") return action();
    document.addEventListener("readystatechange", function once() {
      document.removeEventListener("readystatechange", once);
      action();
    });
  }

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {Guard["show"]} */
  function show(problem, report) {
    // Later errors are only echoes of the first.
    if (hasFailed) return false;
    hasFailed = true;
    onFailure();
    paint(problem, report);
    return true;
  }

  /** @type {(problem: Problem, report?: string) => void} */
  function paint(problem, report) {
    whenParsed(function () {
      // This markup is the page's own. The report, which may come from anywhere, is set as text.
      element("failure").innerHTML = element("failure-" + problem).innerHTML;
      element("failure-report").textContent = report || "";
      element("failure-report").hidden = !report;
      element("loading").hidden = true;
      element("failure").hidden = false;
      var reload = element("failure-reload");
      if (!reload) return;
      reload.onclick = function () {
        location.reload();
      };
      reload.focus();
    });
  }

  /** @type {Guard["fail"]} */
  function fail(problem, report) {
    if (!isReady()) show(problem, report);
  }

  function stylesheet() {
    return /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  }

  // Counting ticks, not reading the clock, forgives the time that a phone spends asleep.
  var watchdog = setInterval(function () {
    quietSeconds += 1;
    if (isReady()) clearInterval(watchdog);
    else if (quietSeconds === PATIENCE_SECONDS) reportStall();
    else if (quietSeconds === WATCH_AFTER_SECONDS && !hasFailed) {
      silentDownloads().forEach(watchProgress);
    }
  }, 1000);

  /** The downloads go on behind the card, which goes away if they get anywhere. */
  function reportStall() {
    var link = stylesheet();
    if (link && !link.sheet) {
      // Nothing is painted while a stylesheet is on its way, so it must go, and that is final.
      fail("stall");
      document.head.removeChild(link);
    } else if (!hasFailed) {
      paint("stall");
    }
  }

  function noteProgress() {
    if (quietSeconds >= PATIENCE_SECONDS && !hasFailed) {
      element("failure").hidden = true;
      element("loading").hidden = false;
    }
    quietSeconds = 0;
  }

  /** Return the URLs of the stylesheet and scripts, for which the browser reports no progress. */
  function silentDownloads() {
    var script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
    if (!script) return [];
    return [stylesheet().href, script.src].concat(window.blockyardGuard.imports);
  }

  /**
   * Request a file again, only to see its progress. The HTTP cache shares the one download.
   * @param {string} url
   */
  function watchProgress(url) {
    var hasArrived = performance.getEntriesByName(url).length > 0;
    if (hasArrived || isWatched[url]) return;
    isWatched[url] = true;
    var request = new XMLHttpRequest();
    request.onprogress = noteProgress;
    request.open("GET", url);
    request.send();
  }

  // Load errors do not bubble, so they are caught on their way down.
  window.addEventListener(
    "error",
    function (event) {
      var target = event.target;
      if (target instanceof HTMLScriptElement && isOurs(target.src)) fail("download", target.src);
      else if (target === stylesheet()) fail("download", stylesheet().href);
      else if (isOurs(event.filename)) fail("start", event.message);
    },
    true
  );

  // A stylesheet of the wrong type is said to have loaded, but its rules are withheld.
  document.addEventListener(
    "load",
    function (event) {
      if (event.target === stylesheet() && !hasRules()) fail("download", stylesheet().href);
    },
    true
  );

  function hasRules() {
    try {
      return /** @type {CSSStyleSheet} */ (stylesheet().sheet).cssRules.length > 0;
    } catch (_error) {
      return false;
    }
  }

  /**
   * Browser extensions add scripts to the page, and their errors are no reason to stop.
   * @param {string | undefined} url
   */
  function isOurs(url) {
    return String(url).indexOf(location.protocol + "//" + location.host + "/") === 0;
  }

  whenParsed(function () {
    element("loading").hidden = hasFailed;
  });

  window.blockyardGuard = {
    show: show,
    fail: fail,
    noteProgress: noteProgress,
    imports: [],
    whenFailed: function (listener) {
      onFailure = listener;
      if (hasFailed) listener();
    }
  };

  if (location.protocol === "file:") fail("file");
  else if (!isBrowserRecent()) fail("browser");
})();
