// Tells a browser that is too old for the other scripts. It is ES5, so that any can run it.
(function () {
  // CSS has had min() since Chromium 79, which is also all that the scripts need.
  if (window.CSS && CSS.supports("width", "min(1px, 1em)")) return;
  var notice = document.createElement("h1");
  notice.textContent = "This browser is too old for Narrator. It needs Chromium 79 or later, as in a television from 2021.";
  notice.style.cssText = "padding: 1em; background: white; color: black";
  document.body.insertBefore(notice, document.body.firstChild);
})();
