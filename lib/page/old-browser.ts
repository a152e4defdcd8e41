import type { Extra } from "./document.js";

const sentence =
  "This browser is too old to run this page, which is only for reading here. " +
  "It needs Chrome or Edge 110, Firefox 121, or Safari or iOS 16.4, or anything later.";

// Written as the oldest browsers read it. The second policy keeps later scripts from half running.
const script = `(function () {
  try {
    if ([].toSorted && new RegExp("(?<=a)") && CSS.supports("selector(:has(a))")) return;
  } catch (error) {}
  var policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "script-src 'none'";
  document.head.appendChild(policy);
  var note = '<p class="nb-prose" role="alert"><strong>${sentence}</strong></p>';
  document.querySelector("main").insertAdjacentHTML("afterbegin", note);
})();`;

/** Goes before a page's other scripts. A browser that could not run them says so instead. */
export const oldBrowserGuard: Extra = { scripts: [script] };
