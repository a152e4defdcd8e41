/** A short text that changes when the data does. It is quick, and no defence against a forger. */
export function fingerprint(...data: unknown[]): string {
  const text = JSON.stringify(data);
  let [low, high] = [1, 2];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x85ebca6b);
    high = Math.imul(high ^ text.charCodeAt(i), 0xc2b2ae35);
    [low, high] = [low ^ (high >>> 13), high ^ (low >>> 16)];
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join("-");
}
