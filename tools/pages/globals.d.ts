// The types that every script may name. What Python sends is added by declarations.py.

type Command = { do: string; [field: string]: unknown };
type State = Required<ServerParts> & { sending: Command[]; lost: boolean };
type Changes = Partial<State> & { refused?: string | null };

/** What a false condition gives is left out. */
type Child = Node | string | number | false | null | undefined;
type Properties = {
  data?: Record<string, unknown>;
  [listener: `on${string}`]: ((event: any) => unknown) | null | undefined;
  [property: string]: unknown;
};
type TagOf<Selector> = Selector extends `${infer Tag}.${string}` ? Tag : Selector;
type ElementFor<Selector> =
  TagOf<Selector> extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[TagOf<Selector>]
    : HTMLElement;
type ElementWithId<Id> = Id extends keyof ElementsById ? ElementsById[Id] : HTMLElement;

// The pages look only for HTML elements that they have made themselves.
interface ParentNode {
  querySelector(selectors: string): HTMLElement;
  querySelectorAll<Tag extends keyof HTMLElementTagNameMap>(
    selectors: Tag,
  ): NodeListOf<HTMLElementTagNameMap[Tag]>;
  querySelectorAll(selectors: string): NodeListOf<HTMLElement>;
}
