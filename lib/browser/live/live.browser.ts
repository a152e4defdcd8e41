// Makes a page's cells editable and runnable. The editor and the worker stay packed until used.
import { LivePage } from "./live-page.js";
import { pageDataId } from "./page-data.js";

new LivePage(JSON.parse(document.getElementById(pageDataId)!.textContent!));
