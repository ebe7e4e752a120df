// Kept by the browser, for this device alone.
export function preferred(name, usual) {
  try {
    return (localStorage.getItem(name) || String(usual)) === "true";
  } catch {
    return usual; // a browser may refuse storage altogether
  }
}

export function prefer(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // It then holds until the page is closed.
  }
}

export function applyLargeMode(large = preferred("high-contrast", matchMedia("(prefers-contrast: more)").matches)) {
  document.documentElement.classList.toggle("large", large);
  return large;
}
