// Each partitions a[lo] to a[hi], and returns the two ranges that are left to sort.
import type { Value } from "../../input/value.js";
import { swap } from "./array-sort.js";

export type Range = [lo: number, hi: number];
export type Partition = (a: Value[], lo: number, hi: number) => [Range, Range];

export function around(place: number, lo: number, hi: number): [Range, Range] {
  return [
    [lo, place - 1],
    [place + 1, hi],
  ];
}

export const lomuto: Partition = (a, lo, hi) => {
  let i = lo;
  for (let j = lo; j < hi; j++) if (a[j] <= a[hi]) swap(a, i++, j);
  swap(a, i, hi);
  return around(i, lo, hi);
};

export const hoare: Partition = (a, lo, hi) => {
  const pivot = a[lo];
  let [i, j] = [lo - 1, hi + 1];
  for (;;) {
    do j--;
    while (a[j] > pivot);
    do i++;
    while (a[i] < pivot);
    if (i >= j) break;
    swap(a, i, j);
  }
  return [
    [lo, j],
    [j + 1, hi],
  ];
};

export const sedgewick: Partition = (a, lo, hi) => {
  let [i, j] = [lo, hi + 1];
  for (;;) {
    do i++;
    while (i < hi && a[i] < a[lo]);
    do j--;
    while (a[j] > a[lo]);
    if (i >= j) break;
    swap(a, i, j);
  }
  swap(a, lo, j);
  return around(j, lo, hi);
};

export const goodrich: Partition = (a, lo, hi) => {
  let [i, j] = [lo, hi - 1];
  while (i <= j) {
    while (i <= j && a[i] < a[hi]) i++;
    while (i <= j && a[j] > a[hi]) j--;
    if (i <= j) swap(a, i++, j--);
  }
  swap(a, i, hi);
  return around(i, lo, hi);
};
