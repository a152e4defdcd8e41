export const chartRequest = "nb-draw-charts";

/**
 * Asks the page's chart script, if it has one, to draw the charts in a newly filled element.
 * It goes by an event so that no second script needs a copy of Vega.
 */
export function upgradeCharts(element: Element): void {
  element.dispatchEvent(new Event(chartRequest, { bubbles: true }));
}
