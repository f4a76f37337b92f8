// A share sheet and a clipboard as strict as Safari's: only a gesture's own handler may call them.
{
  const GESTURES = ["click", "keydown", "pointerup", "touchend"];
  const inGesture = (keep) => async (what) => {
    // The browser sets `window.event` only while it runs a listener.
    if (!(window.event?.isTrusted && GESTURES.includes(window.event.type))) {
      throw new DOMException("Not in a gesture", "NotAllowedError");
    }
    keep(what);
  };
  window.shared = [];
  window.copied = [];
  navigator.share = inGesture((what) => {
    if (window.declinesToShare) throw new DOMException("Share canceled", "AbortError");
    shared.push(what);
  });
  navigator.clipboard.writeText = inGesture((text) => copied.push(text));
}
