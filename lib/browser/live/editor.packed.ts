import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeFromList,
  completionKeymap,
  ifNotIn,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { localCompletionSource, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { namesIn } from "../../cells/names.js";
import { offer } from "../../page/pack-names.js";
import { highlighted, highlighter } from "./view/highlight.js";

export type EditorPack = typeof pack;

export interface EditorOptions {
  parent: HTMLElement;
  source: string;
  label: string;
  /** Names to offer as completions, beside the cell's own. */
  names(): string[];
  onChange(source: string): void;
}

export interface Editor {
  setSource(source: string): void;
  focus(selection?: [anchor: number, head: number]): void;
}

const pack = { createEditor, highlighted, namesIn };
Object.assign(globalThis, { [offer]: pack });

function createEditor({ parent, source, label, names, onChange }: EditorOptions): Editor {
  const inCode = ifNotIn.bind(undefined, [
    ...["String", "TemplateString", "LineComment", "BlockComment"],
    ...["VariableDefinition", "PropertyName", "PropertyDefinition"],
  ]);
  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      typescriptLanguage,
      syntaxHighlighting(highlighter),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({
        override: [localCompletionSource, inCode((at) => completeFromList(names())(at))],
        defaultKeymap: false,
        filterStrict: true,
        icons: false,
      }),
      keymap.of([
        // Enter always starts a new line. Tab is what takes a completion.
        ...completionKeymap.filter(({ key }) => key !== "Enter"),
        { key: "Tab", run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.lineWrapping,
      // Tab passes over the cell as a whole, so the editor's own use of that key traps nobody.
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "-1" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    setSource(insert) {
      const { doc } = view.state;
      if (insert !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert } });
    },
    focus(selection) {
      const [anchor, head] = selection?.map((at) => Math.min(at, view.state.doc.length)) ?? [];
      if (selection) view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
  };
}
