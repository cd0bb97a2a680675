// What the page and the engine send each other. docs/web.md lists the calls.

type SeatId = "north" | "east" | "south" | "west";
type Pile = "hand" | "deck" | "discard";

interface InPlay {
  card: string;
  exhausted?: boolean;
  boost?: string[];
  side?: string;
  octonite?: number;
  aside?: Partial<Record<SeatId, string[]>>;
}

interface Area extends Partial<Record<Pile, string[]>> {
  name?: string;
  gender?: string;
  creatures?: InPlay[];
  mindbugs?: number;
}

/** A table file, in one spelling. What is absent is left to the referee's defaults. */
interface Table extends Partial<Record<SeatId, Area>> {
  mode?: "2v2" | "1v1";
  life?: Record<string, number>;
  turn?: SeatId;
  out?: SeatId[];
  winner?: string;
  readings?: Record<string, string>;
  unused?: string[];
  starting_mindbugs?: number;
  moves?: string[];
}

/** All that a link holds. `asked` is the question that gave the table, until the table is changed. */
interface Saved {
  table: Table;
  me: SeatId;
  asked?: { text: string; table: Table };
}

interface Cited {
  text: string;
  rule: string | null;
}

interface Offer {
  move: string;
  label: string;
  legal: boolean;
  passes?: boolean;
  /** Where several are picked together, its place among the options. */
  pick?: number;
}

interface Live {
  power: number;
  keywords: string[];
  because: Cited[];
  mark: string | null;
  offers: Offer[];
}

interface Board {
  table: Table;
  creatures: Partial<Record<SeatId, Live[]>>;
  gone: { seat: SeatId; card: string; mark: string }[];
  settled?: boolean;
}

interface Decision {
  kind: "action" | "choice" | "needs" | "over";
  text: string;
  seat: SeatId | null;
  options: Offer[];
  others: Offer[];
  mindbugs: Offer[];
  size: number;
  effect?: string;
  plays: boolean;
}

interface Row {
  seat: string;
  subject: string;
  text: string;
  rule: string;
  tone: string;
}

interface Step {
  text: string;
  rule: string;
  rows: Row[];
  steps: Step[];
  conditional: boolean;
}

interface Ruling {
  allowed: boolean;
  verdict: string;
  rule: string | null;
  refused_move: number | null;
  caveats: string[];
  steps: Step[];
  has_more: boolean;
  endings: { title: string; choices: string; table: string[] }[];
  questions: { id: string; results: Record<string, string> }[];
  assumptions: string;
  notices: string[];
}

interface Answer {
  question: string;
  warning: string;
  short: string;
  details: string[];
  rules: string[];
  with_steps: boolean;
}

interface View {
  table: Table;
  moves: string[];
  start: Board;
  now: Board | null;
  decision: Decision;
  ruling: Ruling;
  answer?: Answer;
}

interface Card {
  name: string;
  label: string;
  names: string[];
  power: number;
  keywords: string[];
  octonite: number;
  notice: string;
  sides: string[];
  text: string;
  facts: string[];
  reach: Cited[];
  offered: boolean;
  supported: boolean;
  later_stage: boolean;
}

interface Rule {
  id: string;
  title: string;
  text: string;
  inference: string | null;
  authority: string;
  authority_name: string;
  source: string;
}

interface OpenQuestion {
  id: string;
  title: string;
  text: string;
  readings: Record<string, string>;
}

interface Topic {
  id: string;
  section: string;
  title: string;
  cards: string[];
}

interface FaqEntry {
  answer: string;
  details: string[];
  rules: string[];
  example: string[];
  me: SeatId;
  table: Table | null;
}

interface Reference {
  words: Record<string, string>;
  languages: Record<string, string>;
  defaults: { life: number; hand: number; unused: number; starting_mindbugs: number };
  cards: Card[];
  rules: Rule[];
  questions: OpenQuestion[];
  examples: { id: string; text: string; table: Table }[];
  faq: Topic[];
  draft: string;
}

interface Calls {
  rule: View;
  move: View;
  ask: View;
  faq: FaqEntry;
  open: View;
  why: Cited & { allowed: boolean };
  save: { text: string };
  search: { ids: string[] };
}

type Child = Node | string | number | false | null | undefined | Child[];
