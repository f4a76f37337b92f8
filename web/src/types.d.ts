// The messages between the page and Python, as game/kit/ui/frame.py writes them.
// tools/page/messages.py makes `Events`, `Effects` and `PageValues` from Python's lists.

type Box = [x: number, y: number, width: number, height: number];

/** An input event. `time` defaults to now. */
type Post = <Kind extends keyof Events>(type: Kind, fields: Events[Kind]) => void;

/** A kind of drawing, then that painter's arguments. */
type Operation = [kind: string, ...rest: never[]];

interface Layer {
  box: Box;
  draw: Operation[];
  motion?: Motion;
}

type Motion = [
  ms: number,
  elapsed: number,
  cell: number,
  keyframes: [part: number, alpha: number, down: number, scale: number, right: number][],
];

type Values = Record<string, unknown>;

/** What differs from the frame before. */
interface Frame {
  sprites?: Record<string, Operation[]>;
  layers?: Record<string, Layer | null>;
  order?: string[];
  page?: PageValues;
  captured?: string[];
  effects?: [name: keyof Effects, ...rest: never[]][];
  wake?: number;
  think?: true;
  again?: true;
}

/** The Python object that the loop calls. It is defined in game/app/shell.py. */
interface Shell {
  step(events: string, now: number, localMs: number): string;
  think(): boolean;
  state(): string;
  read_ahead(): Iterable<unknown>;
  first_pictures(viewport: string): string;
}

interface Window {
  blockyard: { state(): Values };
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, printed: string]>> };
}
