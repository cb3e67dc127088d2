// What the commands reply, as far as the pages read it. Each command's page of the manual has the rest.

/** Row and column, from 1. */
type Cell = [number, number];
/** A symbol, or a number. Fractions and huge integers are strings. */
type Value = string | number;
type Square = Value[][];
type PartialSquare = (Value | null)[][];
type Grade = "easy" | "medium" | "hard" | "expert";
type Verdict = "unique" | "multiple" | "infinite" | "solved" | "none" | "unknown";

interface Board {
  /** Rows of `.`, `#` for a shaded cell and `O` for a given square. */
  clues: string[];
  arrows: Cell[][];
}

interface LinkedBoard extends Board {
  url: string;
}

interface BoardStep {
  text: string;
  place: Cell;
  evidence: Cell[];
  squares: Cell[];
  empty: Cell[];
  cases: { text: string; squares: Cell[]; empty: Cell[]; evidence?: Cell[]; fits: boolean }[];
  consequences?: BoardStep[];
}

type BoardHint =
  | (BoardStep & { status: "step"; first?: BoardStep[]; plainly_empty?: Cell[] })
  | { status: "wrong"; cell: Cell; text: string; because?: BoardStep[] }
  | { status: Verdict };

interface Entry {
  cell: Cell;
  value: Value;
  /** Which square of an orthogonal set, from 1. */
  square?: number;
}

interface SquareStep {
  technique: string;
  text: string;
  evidence: Cell[];
  placed: Entry[];
  candidates?: { cell: Cell; symbols: Value[]; square?: number }[];
  cases?: { text: string; steps: SquareStep[] }[];
}

type SquareHint =
  | (SquareStep & { status: "step" })
  | { status: "wrong"; cell: Cell; square?: number; text: string }
  | { status: Verdict };

interface SquareExplanation {
  status: Verdict;
  steps: SquareStep[];
  grade: Grade | null;
}

interface Problem {
  cells: Cell[];
  message: string;
}

interface GreedyStep {
  square: number;
  symbol: number;
  cells: Cell[];
  refused?: { cell: Cell; cause: "row" | "column" | "pair"; earlier: Cell; square?: number; symbol?: number }[];
}

interface Mols {
  status: "found" | "none" | "unknown";
  squares: Square[];
  recipe: string | null;
  reason?: string;
  steps?: GreedyStep[];
}

/** A plot of a field, or a subject in one period. */
interface Unit {
  replicate: number;
  treatment: Value;
  treatment2?: Value;
  treatment3?: Value;
  plot?: number;
  row?: number;
  column?: number;
  subject?: number;
  period?: number;
}

interface LineSum {
  line: string;
  sum: Value;
  full: boolean;
  right: boolean | null;
}

interface MagicCompletion {
  status: Verdict;
  solutions: Square[];
  numbers: string;
  assumed: boolean;
  reason?: string;
  unknowns?: Record<string, Value>;
  family?: { formulas: Square };
  with_any_numbers?: MagicCompletion;
}

/** A step in the making of a magic square. */
interface Stage {
  text: string;
  square: PartialSquare;
  cells: Cell[];
  letters?: string[];
}

/** A puzzle that was made, or else why none was. */
type Made<Puzzle> = (Puzzle & { grade: Grade; message?: undefined }) | { message: string };

interface Replies {
  "evolomino read": LinkedBoard;
  "evolomino solve": { status: Verdict; solutions: string[][] };
  "evolomino sample": Made<{ solution: string[] }>;
  "evolomino check": { valid: boolean; problems: (Problem & { final: boolean })[] };
  "evolomino count": { count: Value; complete: boolean; cells?: Value[][] };
  "evolomino audit": {
    undecided: Cell[];
    redundant: Cell[];
    slips?: Cell[];
    clashing: { clues: Cell[]; arrows: Cell[]; involved_arrows?: Cell[] };
    complete: boolean;
  };
  "evolomino hint": BoardHint;
  "evolomino explain": { status: Verdict; steps: BoardStep[]; grade: Grade | null };
  "evolomino generate": Made<{ url: string }>;
  "evolomino carve": Made<{ url: string }>;
  "evolomino repair": { status: Verdict; url?: string; added: unknown[] };
  "latin check": { problems: { message: string }[] };
  "latin read": { field_book?: true; squares: PartialSquare[]; problems: (Problem & { squares: number[] })[] };
  "latin mols": Mols;
  "latin cards": Mols;
  "latin table": { builds: number };
  "latin complete": { status: Verdict; solutions: Square[] | Square[][]; reason?: string };
  "latin extend": { status: Mols["status"]; square?: Square; unique?: boolean; maximal?: boolean; reason?: string };
  "latin make": { status: Mols["status"]; square?: Square; reason?: string };
  "latin count": { count: Value; complete: boolean; stopped?: string };
  "latin classes": { count: Value; complete: boolean; stopped?: string };
  "latin classify": {
    isotopy_class: Square;
    main_class: Square;
    autotopisms: Value;
    autoparatopisms: Value;
    intercalates: number;
    properties: string[];
  };
  "latin generate": Made<{ puzzle: PartialSquare | PartialSquare[]; symbols: Value[] | Value[][] }>;
  "latin hint": SquareHint;
  "latin explain": SquareExplanation;
  "latin design": { status: Mols["status"]; units: Unit[]; reason?: string };
  "magic read": { square: PartialSquare; expressions?: [Cell, string][]; lines: LineSum[]; conflict: string | null };
  "magic check": { sum: Value; properties: string[]; distinct: boolean; product?: Value };
  "magic make": {
    status: Mols["status"];
    sum: Value;
    square?: Square;
    reason?: string;
    least?: boolean;
    steps?: Stage[];
  };
  "magic count": { count: Value; complete: boolean; stopped?: string; up_to_symmetry?: Value };
  "magic complete": MagicCompletion;
  "magic generate": Made<{ puzzle: PartialSquare; numbers: string; sum: Value | null }>;
  "magic hint": SquareHint;
  "magic explain": SquareExplanation & { families?: Record<string, Value[][]>; squares?: Square[] };
  "magic symmetries": { squares: Square[]; standard_form: Square };
}

/** The options of a command. */
type Fields = Record<string, unknown>;
/** A command with its options. */
type EngineRequest = Fields & { command: string };

/** What either engine gives back. */
interface RawReply {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
  isRefusal: boolean;
  notes: string[];
}
