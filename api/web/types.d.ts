// Types that every module sees. `npm run types` generates the API's from the exact schemas in openapi/openapi.json.

/** The API's schemas, as in `Api['Game']`. */
type Api = import('../../target/web/openapi').components['schemas'];
type ApiPaths = import('../../target/web/openapi').paths;

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type PathWith<M extends Method> = {
  [P in keyof ApiPaths]: ApiPaths[P][M] extends { responses: unknown } ? P : never;
}[keyof ApiPaths];
type JsonOf<T> = T extends { content: { 'application/json': infer Json } } ? Json : undefined;
type Answer<Operation> = Operation extends { responses: infer All }
  ? JsonOf<All[keyof All & (200 | 201 | 202 | 204)]>
  : never;
type Parameter<Operation, In extends string> = Operation extends { parameters: { [K in In]?: infer Values } }
  ? Values
  : never;

interface Call<Operation> {
  path?: Parameter<Operation, 'path'>;
  query?: Parameter<Operation, 'query'>;
  body?: Operation extends { requestBody?: infer Body } ? JsonOf<NonNullable<Body>> : never;
  /** In place of `body`: JSON to send byte for byte. */
  file?: Blob;
  /** An `Idempotency-Key`. With one, a request that may have got through is safe to repeat. */
  key?: string;
}

type Caller<M extends Method> = <P extends PathWith<M>>(
  route: P,
  call?: Call<ApiPaths[P][M]>,
) => Promise<Answer<ApiPaths[P][M]>>;

/** What the element builders take as content. Text is never parsed. */
type Child = Node | string | number | false | null | undefined | Child[];

/** What a screen is opened with. */
interface Visit {
  /** The id in the address, if it has one. */
  id: string;
  query: URLSearchParams;
  /** Aborted when the user leaves the screen. */
  signal: AbortSignal;
}

interface Page {
  title: string;
  content: Child;
}

/** A glossary entry, by kind and id. */
type TermKey = [kind: string, id: string];

/** The parts of a board that a phone shows one at a time. */
type Area = 'board' | 'mine' | 'players';

/** Something that a seat has an amount of. */
interface Resource {
  name: string;
  amount: number;
  /** An SVG. Without one, the name is shown. */
  icon?: Element;
  /** Left out of the bar while there is none. */
  minor?: boolean;
  /** More of it is worse, as with rats. */
  harmful?: boolean;
}

/** What a board draws from, and how it makes its elements respond. See docs/web-client.md. */
interface Table<View = Api['View'], Command = Api['Command']> {
  view: View;
  seats: { seat: number; name: string }[];
  /** The seat whose view this is; null for a spectator, and in a replay with everything open. */
  you: number | null;
  waitingFor: number[];
  options: Record<string, unknown>;
  /** The game's component file, whose layout is the ruleset's own. */
  components: any;
  glossary: Api['Term'][];
  mode: 'play' | 'plan' | 'watch' | 'replay';
  /** What can be chosen now; empty when there is nothing to decide. */
  choices: { command: Command; label: string; irreversible: boolean }[];
  /** What has just happened: since the seat's last turn, in a preview, or in a replay's step. */
  recent: Api['Event'][];
  /** The key of the `source` that is picked up, if any. */
  selected: string | null;
  /** Whether one area is shown at a time. */
  paned?: boolean;

  term(kind: string, id: string): Api['Term'] | undefined;
  /** Lets the element stand for the choices whose command passes `when`. */
  target<E extends Element>(element: E, mark: Mark<Command> & { direct?: boolean }): E;
  /** Lets the element be picked up, as the first of two taps, if a command passes `when`. */
  source<E extends Element>(element: E, mark: Mark<Command> & { key: string }): E;
  /** Lets the element explain itself on a tap. */
  explain<E extends Element>(element: E, mark: Caption): E;
  /** Makes the element a control of the board's own, such as a tab; the board is then redrawn. */
  control<E extends Element>(element: E, mark: { label: string; pressed?: boolean; action(): void }): E;
  /** Greys and badges the element if a plan's preview cannot know one of these parts of the view, given as JSON pointers. */
  unsure<E extends Child>(element: E, ...paths: string[]): E;
  /** The board's own state, such as the open tab. It lasts while the page is open. */
  memory: Record<string, any>;
}

interface Caption {
  /** What the element is, with its state, for screen readers and as the heading of its sheet. */
  label: string;
  term?: TermKey;
  /** An explanation, in place of the term's or after it. */
  text?: string;
}

interface Mark<Command> extends Caption {
  when(command: Command): boolean;
}

/** What `boards/RULESET-ID/index.js` exports. */
interface Board {
  render(table: Table<any, any>): Element;
  emblem?(): SVGElement;
  /** Whether an event is an upshot of a move that the seat must not miss, such as a torture. The news shows these first. */
  isUpshot?(detail: any, seat: number): boolean;
  /** Whether a command only declines. The news leaves it out when a standing order gives it. */
  declines?(command: any): boolean;
  /** Whether a command must not be offered without its alternatives, as a payment that can end in torture. */
  isDilemma?(command: any): boolean;
  /** What a seat has, always in the same order. It stays in view, and a turn's cost and gain are its changes. */
  resources?(view: any, seat: number): Resource[];
  /** Commands that a player might try at this decision, offered or not. The server is asked why one is refused. */
  attempts?(table: Table<any, any>): any[];
  /** Why a finished game ended, and what its points are. */
  ending?(view: any): string | undefined;
  /** What decides between seats that are level at the end: the rule as a sentence, and each seat's figure. */
  tieBreak?(view: any): { rule: string; figures: number[] };
  /** The names of the phases of a round. One without a name is not shown. */
  PHASES?: Record<string, string>;
  /** The names of the sources of points. */
  SOURCES?: Record<string, string>;
}

/** What `service-worker.js` uses of its scope. TypeScript's own types for a worker cannot be loaded beside those for a page. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(which: { type: 'window'; includeUncontrolled: boolean }): Promise<{ url: string; focus(): Promise<object> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name] & { waitUntil(work: Promise<unknown>): void }) => void): void;
}

interface WorkerEvents {
  install: { addRoutes?(routes: object[]): Promise<void> };
  activate: object;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: { data: { json(): any } | null };
  notificationclick: { notification: Notification };
}
