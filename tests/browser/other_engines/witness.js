// Notes every error where the test can read it, even after the page has been left.
{
  const note = (error) => {
    const errors = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...errors, String(error)]);
  };
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = (...words) => note(words.join(" "));
}
