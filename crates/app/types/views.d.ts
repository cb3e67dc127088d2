// What a view and the core know of each other.

/** The fields of an address, after its `?`. */
type Address = Record<string, string>;

/** One sort of document, such as a puzzle in play. Its state is a flat object that JSON can hold. */
interface Kind<State> {
  /** The state that an address stands for. With no fields, the state to begin with. */
  open(address: Address, signal: AbortSignal): State | Promise<State>;
  /** What can be shared of a state. */
  address(state: State, signal: AbortSignal): Address | Promise<Address>;
  /** What tells the document from others of its kind, in the list of work. */
  title(state: State): string;
  thumbnail?(state: State): Element;
  mount(session: Session<State>): View<State>;
}

interface View<State> {
  element: HTMLElement;
  /** Called at first and after each change. All work for the state before has been cancelled. */
  show(state: State): void;
}

/** The open document. */
interface Session<State> {
  readonly state: State;
  /** Aborts when the state changes or the view is left. */
  readonly signal: AbortSignal;
  /** Saves a change to the latest state. Successive changes of one `group` are undone together. */
  edit(change: (state: State) => Partial<State>, group?: unknown): void;
}

interface StoredDocument {
  version: 2;
  id: string;
  kind: string;
  state: object;
  /** The fields that each undo restores, the next one last. */
  past: object[];
  future: object[];
  /** The query of its address, once that is known. */
  query: string | null;
  changed: number;
  isRemoved?: boolean;
}

/** What is drawn on a board besides its clues and marks. */
interface Highlights extends Partial<Record<HighlightName, Cell[]>> {
  /** The per cent of the solutions that have a square in each cell, where they differ. */
  shares?: (string | null)[][];
}

type HighlightName = "evidence" | "ringed" | "broken" | "undecided" | "ghost" | "toFill" | "toEmpty";
