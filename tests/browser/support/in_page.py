"""Running Python in the very Pyodide that the page started."""

import json

# The page keeps its Pyodide to itself, so watch promises until one of them delivers it.
CATCH_PYODIDE = """{
  const { then } = Promise.prototype;
  const notice = (value) => {
    if (!value?.pyimport) return;
    window.caughtPyodide = value;
    Promise.prototype.then = then;
  };
  Promise.prototype.then = function (...handlers) {
    then.call(this, notice, () => {});
    return then.apply(this, handlers);
  };
}"""

RUN = """([code, names]) => {
  const json = caughtPyodide.pyimport("json");
  return json.dumps(caughtPyodide.runPython(code, { globals: json.loads(names) }));
}"""


def catch_pyodide(page):
    """Call this before the page navigates."""
    page.add_init_script(CATCH_PYODIDE)


def run_python(page, code, **names):
    """The value of the code's last expression. It and the `names` it can use travel as JSON."""
    return json.loads(page.evaluate(RUN, [code, json.dumps(names)]))
