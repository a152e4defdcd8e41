import { browserAsset } from "../page/assets.js";
import { htmlDocument } from "../page/document.js";
import { bottomMarks, topMarks, withNavigation, type PageLink } from "../page/navigation.js";
import { oldBrowserGuard } from "../page/old-browser.js";

/** One offline file that answers or marks any question that is pasted into it. */
export function renderAskPage({ title }: PageLink, home: PageLink): string {
  const body = `${topMarks.join("")}
<div class="nb-layout"><main>
<div class="nb-prose nb-asking">
<h1>${title}</h1>
<p>Paste it as it was set, or fill in the form. See it worked out, or have your own answer marked, and collect your answers on one sheet. Nothing leaves this page.</p>
<noscript><p>This page needs JavaScript.</p></noscript>
</div>
${bottomMarks.join("")}
</main></div>`;
  const scripts = ["ask.js", "play.js"].map(browserAsset);
  const styles = ["play.css", "keep.css", "ask.css"].map(browserAsset);
  return withNavigation(htmlDocument(title, body, [oldBrowserGuard, { scripts, styles }]), {
    home,
  });
}
