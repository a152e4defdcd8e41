import { NONE, type Recording } from "../../../marking/steps/recording.js";
import { framesOf, titleOf } from "../../../marking/steps/replay.js";

export interface TreeNode {
  call: number;
  label: string;
  result?: string;
  /** An earlier call had the same arguments. */
  isRepeat: boolean;
  parent?: TreeNode;
  children: TreeNode[];
  /** The steps at which it is first and last in progress. */
  first: number;
  last: number;
  /** Its middle and its width in characters, and its level. */
  x: number;
  width: number;
  depth: number;
}

/** The calls of the functions that call themselves, each placed over those that it makes. */
export function callTree(recording: Recording): TreeNode[] {
  const { calls, steps } = recording;
  const stacks = steps.map(([, frame]) => framesOf(recording, frame).map(([call]) => call));
  const recursive = new Set<number>();
  for (const stack of stacks) {
    const functions = stack.map((call) => calls[call][0]);
    if (functions.indexOf(functions.at(-1)!) < stack.length - 1) recursive.add(functions.at(-1)!);
  }
  const nodes = new Map<number, TreeNode>();
  stacks.forEach((stack, index) => {
    let parent: TreeNode | undefined;
    for (const call of stack.filter((one) => recursive.has(calls[one][0]))) {
      if (!nodes.has(call)) {
        const [, args, , sameAs] = calls[call];
        const label = recursive.size > 1 || !args ? titleOf(recording, call) : args;
        const place = { x: 0, width: 0, depth: parent ? parent.depth + 1 : 0 };
        const made = { call, label, isRepeat: sameAs !== NONE, parent, children: [], ...place };
        nodes.set(call, { ...made, first: index, last: index });
        parent?.children.push(nodes.get(call)!);
      }
      parent = nodes.get(call)!;
      parent.last = index;
    }
    const [event, , , , text] = steps[index];
    const node = nodes.get(stack.at(-1)!);
    if (node && (event === "return" || event === "recall")) node.result = text;
  });
  const all = [...nodes.values()];
  all.filter(({ parent }) => !parent).reduce((left, root) => place(root, left), 0);
  return all;
}

export const LONGEST_RESULT = 8;

/** Lays out a subtree from `left`, and gives its right edge. */
function place(node: TreeNode, left: number): number {
  const result = node.result ? 3 + Math.min(node.result.length, LONGEST_RESULT) : 0;
  node.width = node.label.length + result + Number(node.isRepeat) + 2;
  const right = Math.max(
    node.children.reduce((edge, child) => place(child, edge), left),
    left + node.width + 1,
  );
  const [first, last] = [node.children[0], node.children.at(-1)];
  const middle = last ? (first.x + last.x) / 2 : 0;
  node.x = Math.min(Math.max(middle, left + node.width / 2), right - 1 - node.width / 2);
  return right;
}
