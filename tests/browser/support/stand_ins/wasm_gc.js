// Notes each wasm-gc module that is compiled, as those can crash iOS 18.3. A worker that runs this
// tells the page. `sessionStorage.compiled` lists where each small module was compiled, and its kind.
{
  const isPage = "document" in globalThis;
  const channel = new BroadcastChannel("compiled");
  const keep = (entry) => {
    sessionStorage.compiled = JSON.stringify([...JSON.parse(sessionStorage.compiled ?? "[]"), entry]);
  };
  const note = (bytes) => {
    // Both of Pyodide's modules use the instruction ref.test, which is these two bytes.
    const usesGc = bytes.some((byte, index) => byte === 0xfb && bytes[index + 1] === 0x14);
    const kind = usesGc ? "wasm-gc" : "plain";
    if (isPage) keep(`page ${kind}`);
    else channel.postMessage(`worker ${kind}`);
  };
  if (isPage) channel.onmessage = ({ data }) => keep(data);

  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    note(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      note(bytes);
      return new Module(bytes);
    },
  });
}
