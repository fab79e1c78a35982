"""Scripts that reach the page's own modules, on the server and in the built app alike."""

# (module, function, ...arguments): calls a function that a module under static/js exports.
CALL = """async ([module, name, ...given]) => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL(module, main)))[name](...given);
}"""
OFFLINE_READY = "[data-offline=ready]"
